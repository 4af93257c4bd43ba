// A canvas that stays sharp and in the page's colours.

/**
 * @typedef {Record<(typeof COLOURS)[number], string>} Colours
 * @typedef {{ pen: CanvasRenderingContext2D, width: number, height: number, colours: Colours }} Sheet
 */

const COLOURS = /** @type {const} */ (["card", "ink", "muted", "line", "post", "accent", "bad"]);

/**
 * Returns a function that clears the canvas and has `paint` fill it, in CSS pixels. That also
 * happens by itself when the size, the pixel density or the theme changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(sheet: Sheet) => void} paint
 */
export function createSurface(canvas, paint) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Sheet | undefined} */
  let sheet;

  function repaint() {
    if (!sheet?.width) return;
    pen.setTransform(canvas.width / sheet.width, 0, 0, canvas.height / sheet.height, 0, 0);
    pen.fillStyle = sheet.colours.card;
    pen.fillRect(0, 0, sheet.width, sheet.height);
    pen.save();
    paint(sheet);
    pen.restore();
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const style = getComputedStyle(canvas);
    const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
    sheet = { pen, width, height, colours: Object.fromEntries(colours) };
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    repaint();
  }

  function followDensity() {
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", followDensity, { once: true });
    measure();
  }

  new ResizeObserver(measure).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", measure);
  followDensity();
  return repaint;
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 * @param {{ x: number, y: number, size: number, colour: string }} style centred on x and y
 */
export function write({ pen }, text, { x, y, size, colour }) {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  // Digits and capitals have no descenders, so the "middle" baseline would set them too high.
  pen.fillText(text, x, y + size * 0.36);
}
