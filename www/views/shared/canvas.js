// A canvas that stays sharp and in the page's colours.

import { COLOURS, paintOnCanvas } from "../../picture/painters.js";

/** @import { Colours, Scene, Surface } from "../../picture/painters.js" */

/** @returns {Colours} */
export function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Colours} */ (Object.fromEntries(entries));
}

/**
 * Returns a function that paints what `compose` gives, in CSS pixels. That also happens by itself
 * when the size, the pixel density or the theme changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(surface: Surface) => Scene | undefined} compose
 */
export function createPainter(canvas, compose) {
  /** @type {Surface | undefined} */
  let surface;

  function repaint() {
    const scene = surface?.width && surface.height && compose(surface);
    if (scene) paintOnCanvas(canvas, scene);
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = canvas;
    surface = { width, height, colours: themeColours() };
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    repaint();
  }

  function followDensity() {
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", followDensity, { once: true });
    current.addEventListener("change", measure, { once: true });
  }

  // The observer gives the first size too, just before the first frame. Measuring any sooner would
  // lay the page out once more.
  new ResizeObserver(measure).observe(canvas);
  new MutationObserver(measure).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  followDensity();
  return repaint;
}
