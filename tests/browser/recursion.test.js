// The recursion view, blocks of disks, and the film of a skip.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, moveNumber, openPage, picture, text } from "./harness.js";

const stack = (page) => page.locator("#call-stack li").allTextContents();

async function movesAfter(page, selector, clicks) {
  const moves = [];
  while (moves.length < clicks) {
    await page.click(selector);
    moves.push(Number(await moveNumber(page)));
  }
  return moves;
}

test("the call stack is that of a plain recursion, at every move of a tower", async () => {
  const stacks = [];
  (function hanoi(disks, from, to, via, outer) {
    if (disks === 0) return;
    const open = [...outer, `hanoi(${disks}, ${from}, ${to}, ${via})`];
    hanoi(disks - 1, from, via, to, open);
    stacks.push(open);
    hanoi(disks - 1, via, to, from, open);
  })(4, "A", "C", "B", []);
  const page = await openPage({ address: "/#start=A^4&tab=recursion" });
  for (const expected of stacks) {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await stack(page), expected);
    assert.equal(await page.textContent("#binary .lit small"), String(5 - expected.length));
    assert.match(await page.textContent("#program .lit"), /move n/);
  }
});

test("from move 6 of four disks, Step out goes to 7 and then 15", async () => {
  const page = await openPage({ address: "/#start=A^4&m=6&tab=recursion" });
  assert.deepEqual(await stack(page), [
    "hanoi(4, A, C, B)",
    "hanoi(3, A, B, C)",
    "hanoi(2, C, B, A)",
  ]);
  assert.deepEqual(await movesAfter(page, "#step-out", 2), [7, 15]);
  await jump(page, 8);
  assert.deepEqual(await movesAfter(page, "#step-over", 1), [15]);
});

test("a click on a call goes to its first move and tints its disks", async () => {
  const page = await openPage({ address: "/#start=A^4&m=9&tab=recursion" });
  const plain = await picture(page);
  await jump(page, 1);
  await page.click("#call-tree li:first-child .waiting.call");
  assert.equal(await moveNumber(page), "9");
  assert.notEqual(await picture(page), plain);
});

test("blocks of three take five disks to moves 7, 8, 15, 16, and 64 disks can be watched to the end", async () => {
  const page = await openPage({ address: "/#start=A^5", clock: true });
  await page.fill("#group", "3");
  assert.deepEqual(await movesAfter(page, "#step-forward", 4), [7, 8, 15, 16]);
  assert.deepEqual(await movesAfter(page, "#step-back", 3), [15, 8, 7]);
  await page.fill("#disks", "64");
  await page.fill("#group", "62");
  await page.click("#play");
  await page.clock.runFor(4000);
  assert.equal(await text(page, "state"), "C".repeat(64));
});

for (const start of ["BCABABC", "A^64", "A^1000000"]) {
  test(`the film of a skip in ${start} holds up no result, and ends on the jump's state`, async () => {
    const page = await openPage({ address: `/#start=${start}&m=61%&tab=skip`, clock: true });
    const [state, board] = [await text(page, "state"), await picture(page)];
    await page.click("#first");
    await jump(page, "61%");
    assert.equal(await text(page, "state"), state);
    assert.match(await text(page, "sentence"), /^Skipping/);
    assert.equal(await page.locator("#skip .lit").count(), 1);
    assert.notEqual(await picture(page), board);
    // Frames this far apart are the fewest that the player takes at face value.
    for (let frame = 0; frame < 42; frame++) await page.clock.fastForward(100);
    assert.match(await text(page, "sentence"), /^Move/);
    assert.equal(await picture(page), board);
  });
}

test("the film can be skipped, and reduced motion turns it off", async () => {
  const page = await openPage({ address: "/#start=A^5&m=21&tab=skip", clock: true });
  for (const skip of [() => page.click("#watch-skip"), () => page.keyboard.press("Escape")]) {
    await jump(page, 22);
    assert.match(await text(page, "sentence"), /^Skipping/);
    await skip();
    assert.match(await text(page, "sentence"), /^Move 22/);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await jump(page, 23);
  assert.match(await text(page, "sentence"), /^Move 23/);
  assert.equal(await page.isVisible("#watch-skip"), false);
});
