// A mouse and a finger on the board.

/** A point on the board: over a peg, and this share of the way down. */
export async function overPeg(page, letter, down = 0.5) {
  const box = await page.locator("#board").boundingBox();
  const across = ("ABCDEFGH".indexOf(letter) + 0.5) / Number(await page.inputValue("#pegs"));
  return [box.x + box.width * across, box.y + box.height * down];
}

/** A point on a pile, this share of the way down it. The pile is found by its colours. */
export async function onPile(page, letter, down) {
  const [x, top] = await overPeg(page, letter, 0);
  const rows = await page.$eval(
    "#board",
    (canvas, x) => {
      const besideThePost = x - canvas.getBoundingClientRect().x + 9;
      const copy = new OffscreenCanvas(1, canvas.clientHeight).getContext("2d");
      copy.drawImage(canvas, -besideThePost, 0, canvas.clientWidth, canvas.clientHeight);
      const { data, height } = copy.getImageData(0, 0, 1, canvas.clientHeight);
      return [...Array(height).keys()].filter((y) => {
        const colour = data.slice(4 * y, 4 * y + 3);
        return Math.max(...colour) - Math.min(...colour) > 40;
      });
    },
    x,
  );
  return [x, top + rows[0] + down * (rows.at(-1) - rows[0])];
}

export const onBottomDisk = (page, letter) => onPile(page, letter, 0.95);

export async function dragBetween(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** From above the pile, which means its top disk. */
export const drag = async (page, from, to) =>
  dragBetween(page, await overPeg(page, from, 0.05), await overPeg(page, to));

export const dragBottomDisk = async (page, from, to) =>
  dragBetween(page, await onBottomDisk(page, from), await overPeg(page, to));

/** Draws a finger through some points. */
export async function swipe(page, points) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries())
    await send(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
  await send("touchEnd", []);
}

export const swipeUp = (page, [x, y]) =>
  swipe(
    page,
    [0, 40, 80, 120].map((rise) => [x, y - rise]),
  );
