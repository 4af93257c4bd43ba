import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOTTOM_DISK,
  TOUCH,
  drag,
  jump,
  moveNumber,
  openPage,
  overPeg,
  paste,
  swipeUp,
  text,
} from "./harness.js";

const SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];
const TOWER = "/#start=AAA";

test("a puzzle is solved by dragging", async () => {
  const page = await openPage({ address: TOWER });
  for (const [index, [from, to]] of SOLUTION.entries()) {
    await drag(page, from, to);
    assert.match(
      await text(page, "hand-status"),
      index < 6 ? new RegExp(`${6 - index} to go`) : /Solved, with 7 moves/,
    );
  }
  assert.equal(await text(page, "state"), "CCC");
});

test("a puzzle is solved by tapping, on a phone", async () => {
  const page = await openPage({ address: TOWER, ...TOUCH });
  for (const peg of SOLUTION.join("")) await page.touchscreen.tap(...(await overPeg(page, peg)));
  assert.equal(await text(page, "state"), "CCC");
});

test("a puzzle is solved with keys alone", async () => {
  const page = await openPage({ address: TOWER });
  await page.keyboard.type("131232acbabcac");
  assert.deepEqual(
    [await text(page, "state"), await text(page, "hand-status")],
    ["CCC", "Solved, with 7 moves by hand"],
  );
});

test("illegal moves are refused, wasted ones noted, and hint and undo help", async () => {
  const page = await openPage({ address: TOWER });
  await page.keyboard.type("2");
  assert.equal(await text(page, "notice"), "There is no disk on B.");
  await page.keyboard.type("12");
  assert.equal(await text(page, "notice"), "That move did not get closer.");
  await page.keyboard.type("12");
  assert.match(await text(page, "notice"), /disk 2 from A cannot go on disk 1/);
  assert.equal(await text(page, "state"), "BAA");
  await page.click("#hint");
  assert.equal(await text(page, "notice"), "Try disk 1, B → C.");
  await page.click("#undo");
  assert.equal(await text(page, "state"), "AAA");
});

test("Finish for me plays on from the hand's position, and Done goes back", async () => {
  const page = await openPage({ address: TOWER, clock: true });
  await jump(page, 2);
  await page.locator("#move").blur();
  await page.keyboard.type("31");
  await page.click("#finish");
  await page.clock.runFor(100);
  assert.equal(await text(page, "state"), "BBA");
  await page.clock.runFor(3000);
  assert.equal(await text(page, "state"), "CCC");
  await page.click("#leave");
  assert.deepEqual([await text(page, "state"), await moveNumber(page)], ["CBA", "2"]);
});

test("any disk of the start or the goal can be dragged or tapped elsewhere", async () => {
  const page = await openPage();
  await paste(page, "AAA");
  await page.click("[data-mode=start]");
  await drag(page, "A", "B", BOTTOM_DISK);
  assert.equal(await page.inputValue("#input"), "AAB\nCCC\n");
  await page.click("#leave");
  await page.click("[data-mode=goal]");
  await page.mouse.click(...(await overPeg(page, "C", BOTTOM_DISK)));
  await page.mouse.click(...(await overPeg(page, "A")));
  await drag(page, "C", "B");
  await drag(page, "C", "B");
  assert.deepEqual(
    [await page.inputValue("#input"), await text(page, "total")],
    ["AAB\nBBA\n", "5"],
  );
});

test("a finger scrolling over the board neither grabs a disk nor stops playback", async () => {
  const page = await openPage(TOUCH);
  await page.tap("#play");
  await swipeUp(page, await overPeg(page, "B", 0.3));
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual([await text(page, "play"), await page.isVisible("#hand-bar")], ["Pause", false]);
});

test("keys edit the goal too, and the letters show the end being edited", async () => {
  const page = await openPage({ address: TOWER });
  await page.click("[data-mode=goal]");
  await page.keyboard.type("31");
  assert.deepEqual(
    [await text(page, "state"), await page.inputValue("#input")],
    ["ACC", "AAA\nACC\n"],
  );
  await page.click("#leave");
  assert.equal(await text(page, "state"), "AAA");
});
