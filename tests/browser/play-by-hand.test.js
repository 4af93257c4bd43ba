// Moving disks by hand, to play a game or to edit the start and the goal.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TOUCH,
  button,
  holdWorkers,
  jump,
  moveNumber,
  openPage,
  paste,
  playKeys,
  releaseWorkers,
  settled,
  text,
  texts,
} from "./harness.js";
import {
  drag,
  dragBetween,
  dragBottomDisk,
  onBottomDisk,
  onPile,
  overPeg,
  swipe,
  swipeUp,
} from "./pointer.js";

const TOWER = "/#start=AAA";

const SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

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
  await page.click("#edit");
  await dragBottomDisk(page, "A", "B");
  assert.equal(await page.inputValue("#input"), "AAB\nCCC\n");
  await page.click("[data-mode=goal]");
  await page.mouse.click(...(await onBottomDisk(page, "C")));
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
  await swipeUp(page, await overPeg(page, "B", 0.1));
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual([await text(page, "play"), await page.isVisible("#leave")], ["Pause", false]);
});

test("keys edit the goal too, and the letters show the end being edited", async () => {
  const page = await openPage({ address: TOWER });
  await page.click("#edit");
  await page.click("[data-mode=goal]");
  await page.keyboard.type("31");
  assert.deepEqual(
    [await text(page, "state"), await page.inputValue("#input")],
    ["ACC", "AAA\nACC\n"],
  );
  await page.click("#leave");
  assert.equal(await text(page, "state"), "AAA");
});

test("a finger that scrolls from the foot of a pile starts no game", async () => {
  const page = await openPage({ ...TOUCH, address: "/#start=A^7" });
  await swipeUp(page, await onBottomDisk(page, "A"));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.isVisible("#leave"), false);
});

test("a buried disk refuses a drag, and a disk dropped off the board goes back", async () => {
  const page = await openPage({ address: TOWER });
  await dragBottomDisk(page, "A", "C");
  assert.equal(await text(page, "state"), "AAA");
  assert.match(await text(page, "notice"), /Disk 3 lies under others/);
  await page.mouse.move(...(await overPeg(page, "A", 0.1)));
  await page.mouse.down();
  await page.mouse.move(...(await overPeg(page, "C", 1.3)), { steps: 3 });
  await page.mouse.up();
  assert.equal(await text(page, "state"), "AAA");
  assert.doesNotMatch(await text(page, "notice"), /Holding/);
});

test("a first move can be dropped at the very foot of a peg", async () => {
  const page = await openPage({ address: TOWER });
  await dragBetween(page, await onPile(page, "A", 0.2), await overPeg(page, "B", 0.99));
  assert.equal(await text(page, "state"), "BAA");
});

test("a finger may lift the first disk straight up", async () => {
  const page = await openPage({ ...TOUCH, address: TOWER });
  const [x, y] = await onPile(page, "A", 0.2);
  await swipe(page, [[x, y], [x, y - 20], [x, y - 50], await overPeg(page, "B")]);
  assert.deepEqual([await text(page, "state"), await page.evaluate("scrollY")], ["BAA", 0]);
});

test("Play by hand at the end of the solution is a game from the start", async () => {
  const page = await openPage({ address: TOWER });
  await page.click("#last");
  await page.click(button("Play by hand"));
  assert.equal(await text(page, "state"), "AAA");
  assert.match(await text(page, "hand-status"), /^0 moves by hand · 7 to go/);
});

test("an edit that is made while the one before is being solved keeps both", async () => {
  const page = await openPage({ address: "/#start=ABCDABCDAB&goal=D&pegs=4", isFresh: true });
  await page.click("#edit");
  await holdWorkers(page);
  await playKeys(page, "1324");
  await releaseWorkers(page);
  await settled(page);
  assert.deepEqual(await texts(page, "state", "error"), ["CDCDABCDAB", ""]);
});

test("a step by the solver in the middle of a game keeps the moves before it", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1312");
  await page.keyboard.press("ArrowRight");
  await playKeys(page, "23");
  assert.match(await text(page, "hand-status"), /^4 moves, 3 by hand/);
  await page.click("#first");
  assert.equal(await text(page, "state"), "AAAA");
});

test("Done goes back to where the game began, after a slow jump or a click on a cost row", async () => {
  const page = await openPage();
  for (const [input, go] of [
    ["BCABABC", () => page.click("#cost tbody tr:nth-child(2)")],
    ["654321", () => jump(page, "3^400000")],
  ]) {
    await paste(page, input);
    await settled(page);
    await go();
    const before = [await moveNumber(page), await text(page, "state")];
    const smallest = before[1][0];
    await playKeys(page, smallest + (smallest === "A" ? "B" : "A"));
    assert.notEqual(await text(page, "state"), before[1]);
    await page.click("#leave");
    assert.deepEqual([await moveNumber(page), await text(page, "state")], before);
  }
});

test("a game hides the solution's marks, and ends with again and one more disk", async () => {
  const page = await openPage({ address: "/#start=AA" });
  assert.notEqual(await page.locator("#marks span").count(), 0);
  await page.click("#play-by-hand");
  assert.equal(await page.locator("#marks span").count(), 0);
  assert.match(await text(page, "hand-status"), /best possible: 3/);
  await playKeys(page, "13321323");
  assert.deepEqual(await texts(page, "hand-status", "notice"), [
    "Solved, with 4 moves by hand",
    "The best possible from the start is 3.",
  ]);
  await page.click("#again");
  assert.deepEqual([await text(page, "state"), await moveNumber(page)], ["AA", "0"]);
  await playKeys(page, "121323");
  assert.equal(await text(page, "notice"), "That is the best possible: 3.");
  await page.click("#one-more");
  assert.equal(await text(page, "state"), "AAA");
  assert.match(await text(page, "hand-status"), /^0 moves by hand.*best possible: 7/);
});

test("a game with no known way on claims no total", async () => {
  const page = await openPage({ address: "/#start=A^8&pegs=8" });
  await playKeys(page, "13");
  assert.equal(await text(page, "sentence"), "Move 1 of ?: disk 1, A → C");
});
