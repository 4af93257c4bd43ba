// The page by finger, by keyboard, on small screens and in forced colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOTTOM_DISK,
  TOUCH,
  drag,
  moveNumber,
  offScreen,
  openPage,
  overPeg,
  paste,
  swipeUp,
  text,
} from "./harness.js";

const TOWER = "/#start=AAA";

test("on a phone a game's message, Hint and Undo are on screen with the board", async () => {
  for (const locale of ["en", "ko"]) {
    const page = await openPage({ ...TOUCH, locale, viewport: { width: 390, height: 664 } });
    for (const peg of "BC") await page.touchscreen.tap(...(await overPeg(page, peg)));
    assert.deepEqual(await offScreen(page, "#board", "#notice", "#hint", "#undo"), []);
  }
});

test("a finger that scrolls from a pile starts no game", async () => {
  const page = await openPage({ ...TOUCH, address: TOWER });
  await swipeUp(page, await overPeg(page, "A", 0.8));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.isVisible("#hand-bar"), false);
});

for (const viewport of [
  { width: 320, height: 640 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width}×${viewport.height} Play is on screen, nothing scrolls sideways, and targets are 44 px`, async () => {
    for (const locale of ["en", "ko"]) {
      const page = await openPage({ ...TOUCH, viewport, locale });
      for (const input of ["BCABABC", "10^6"]) {
        await page.fill("#input", input);
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await offScreen(page, "#board", "#play"), []);
        for (const tab of await page.$$("[role=tab]")) {
          await tab.click();
          const small = await page.$$eval(
            "button:visible, select:visible, input:visible",
            (targets) =>
              targets
                .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
                .map((target) => target.outerHTML),
          );
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          assert.deepEqual([small, width], [[], viewport.width]);
        }
      }
    }
  });
}

test("a buried disk refuses a drag, and a disk dropped off the board goes back", async () => {
  const page = await openPage({ address: TOWER });
  await drag(page, "A", "C", BOTTOM_DISK);
  assert.equal(await text(page, "state"), "AAA");
  assert.match(await text(page, "notice"), /Disk 3 lies under others/);
  await page.mouse.move(...(await overPeg(page, "A", 0.1)));
  await page.mouse.down();
  await page.mouse.move(...(await overPeg(page, "C", 1.3)), { steps: 3 });
  await page.mouse.up();
  assert.equal(await text(page, "state"), "AAA");
  assert.doesNotMatch(await text(page, "notice"), /Holding/);
});

test("the drag that begins a game takes the disk that was pressed, though the board then shrinks", async () => {
  const page = await openPage({ address: TOWER });
  const LOWER_HALF_OF_TOP_DISK = 0.55;
  await drag(page, "A", "C", LOWER_HALF_OF_TOP_DISK);
  assert.equal(await text(page, "state"), "CAA");
});

test("→ steps after the mouse has used the speed slider", async () => {
  const page = await openPage();
  await page.click("#speed");
  const speed = await text(page, "speed-value");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await moveNumber(page), await text(page, "speed-value")], ["1", speed]);
});

test("End in a table that scrolls scrolls it", async () => {
  const page = await openPage();
  await paste(page, "100");
  await page.click("#tab-skip");
  await page.click("#step-forward");
  await page.$eval("#skip .scroller", (table) => table.scrollTo(0, 0));
  await page.focus("#skip .scroller");
  await page.keyboard.press("End");
  assert.equal(await moveNumber(page), "1");
  await page.waitForFunction(() => document.activeElement.scrollTop > 0);
});

test("the digit keys of a French keyboard choose pegs", async () => {
  const page = await openPage({ address: TOWER });
  await page.dispatchEvent("body", "keydown", { key: "&", code: "Digit1" });
  await page.dispatchEvent("body", "keydown", { key: '"', code: "Digit3" });
  assert.equal(await text(page, "state"), "CAA");
});

test("the map states its path's length, and works by keyboard", async () => {
  const page = await openPage({ address: TOWER });
  await page.click("#tab-map");
  assert.match(await text(page, "map-story"), /7 moves long/);
  await page.press("#map-canvas", "ArrowRight");
  assert.deepEqual([await text(page, "map-node"), await moveNumber(page)], ["CAA", "0"]);
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "total"), "6");
});

test("the timeline is drawn in forced colours", async () => {
  const page = await openPage({ forcedColors: "active" });
  const { x, y, width, height } = await page.locator("#scrubber").boundingBox();
  const track = () => page.screenshot({ clip: { x: x + width / 2, y, width: 20, height } });
  const drawn = await track();
  await page.$eval("#scrubber", ({ style }) => (style.opacity = 0));
  assert.notDeepEqual(await track(), drawn);
});
