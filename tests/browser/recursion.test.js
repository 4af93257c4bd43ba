// The Recursion tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, moveNumber, openPage, picture } from "./harness.js";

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
