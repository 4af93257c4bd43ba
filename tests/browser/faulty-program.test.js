// From a pasted output to the faulty line, and stepping through the program that prints it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TOUCH,
  moveNumber,
  offScreen,
  openPage,
  paste,
  playKeys,
  reload,
  selection,
  text,
} from "./harness.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

/** What a program prints whose second call has its last two arguments swapped. */
function swappedSecondCall(n, from = "A", to = "C", via = "B") {
  if (n === 0) return "";
  const move = `Move disk ${n} from ${from} to ${to}\n`;
  return swappedSecondCall(n - 1, from, via, to) + move + swappedSecondCall(n - 1, via, from, to);
}

function movesFirst(n, from = "A", to = "C", via = "B") {
  if (n === 0) return "";
  return `${from} ${to}\n${movesFirst(n - 1, from, via, to)}${movesFirst(n - 1, via, to, from)}`;
}

const stack = (page) => page.locator("#call-stack li").allTextContents();
const faultyLines = (page) => page.locator("#program [data-faulty]").allTextContents();
const place = async (page) => [
  await text(page, "event"),
  await stack(page),
  await moveNumber(page),
];

async function debugging(answer, options) {
  const page = await openPage(options);
  await paste(page, "AAA");
  await paste(page, answer, "#check-input");
  await page.click("#debug-answer");
  return page;
}

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: TOUCH })) {
  test(`on a ${device}, a pasted output leads to the marked line, and the user steps through it`, async () => {
    const page = await openPage(options);
    await paste(page, swappedSecondCall(3), "#check-input");
    assert.match(await text(page, "check-result"), /a classic tower of 3 disks, from A to C/);
    assert.deepEqual(await offScreen(page, "#check-result p", "#load-tower"), []);
    await page.click("#load-tower");
    assert.match(
      await text(page, "check-result"),
      /^illegal move 4.*\nlikely cause: the second recursive call/,
    );
    assert.deepEqual(await offScreen(page, "#check-result code", "#debug-answer"), []);

    await page.click("#debug-answer");
    await page.waitForSelector("#step-into:focus");
    assert.deepEqual(
      await offScreen(page, "#board", "#step-into", "[data-faulty]", "#failed-call"),
      [],
    );
    const [faulty, ...others] = await faultyLines(page);
    assert.match(faulty, /hanoi\(n−1, via, from, to\)\s+hanoi\(n−1, via, to, from\)/);
    assert.deepEqual(others, []);
    assert.deepEqual(await stack(page), [
      "hanoi(3, A, C, B)",
      "hanoi(2, A, B, C)",
      "hanoi(1, C, A, B)",
    ]);
    assert.match(await text(page, "event"), /Move 3: disk 1, C → A.*should be disk 1, C → B/);
    assert.equal(await text(page, "state"), "ABA");
    assert.match(
      await text(page, "failed-call"),
      /^hanoi\(2, A, B, C\) is the first.*2 disks from A to B.*1: C → B.*It did.*1: C → A$/,
    );

    await page.click("#step-out");
    assert.equal(await text(page, "event"), "hanoi(1, C, A, B) has returned.");
    assert.equal(await page.locator("[data-faulty][aria-current]").count(), 1);
    await page.click("#step-into");
    await page.click("#step-over");
    assert.match(
      await text(page, "event"),
      /Move 4: disk 3, A → C.*stopped before the illegal move/,
    );
    assert.deepEqual([await moveNumber(page), await stack(page)], ["3", ["hanoi(3, A, C, B)"]]);
    for (let times = 0; times < 6; times++) await page.click("#step-back-into");
    assert.deepEqual([await moveNumber(page), await text(page, "state")], ["2", "CBA"]);
  });
}

test("reload, and undoing a new answer or a move by hand, come back to the same event", async () => {
  const page = await debugging(swappedSecondCall(3));
  await page.click("#step-into");
  const before = await place(page);
  await reload(page);
  assert.deepEqual(await place(page), before);

  await paste(page, movesFirst(3), "#check-input");
  assert.deepEqual(await faultyLines(page), []);
  await page.click("#undo");
  assert.deepEqual(await place(page), before);

  await playKeys(page, "13");
  assert.equal(await page.locator("[data-faulty]:visible").count(), 0);
  await page.click("#undo");
  assert.deepEqual(await place(page), before);
});

test("a second answer has its own program, and the board's steps move the debugger too", async () => {
  const page = await debugging(swappedSecondCall(3));
  await paste(page, movesFirst(3), "#check-input");
  await page.click("#debug-answer");
  assert.deepEqual(
    (await faultyLines(page)).map((line) => line.trim().split(/\s{2}/)[0]),
    ["move n: from → to", "hanoi(n−1, from, via, to)"],
  );
  await page.click("#first");
  await page.click("#step-forward");
  assert.deepEqual(await stack(page), ["hanoi(3, A, C, B)"]);
  await page.click("#whole-tree li li:last-child > button >> nth=-1");
  assert.equal((await stack(page)).at(-1), "hanoi(1, A, C, B)");
});

test("a program that a worker has found is stepped through as well", async () => {
  const page = await openPage();
  await paste(page, "A^16");
  await paste(page, swappedSecondCall(16), "#check-input");
  await page.click("#debug-answer");
  assert.equal((await stack(page)).length, 16);
  await page.click("#call-stack li");
  await page.click("#step-over");
  assert.match(await text(page, "event"), /^hanoi\(16, A, C, B\) has returned\./);
});

test("the example's verdict leads to its line, in both languages, and one undo takes it away", async () => {
  for (const locale of ["en", "ko"]) {
    const page = await openPage({ locale });
    await page.click("[data-example=wrong]");
    assert.equal(await page.inputValue("#check-input"), swappedSecondCall(3));
    assert.match(await text(page, "check-result"), /second recursive call|두 번째 재귀 호출/);
    await page.click("#check-result button");
    assert.equal(await selection(page, "#check-input"), "Move disk 3 from A to C");
    await page.click("#undo");
    assert.deepEqual(
      [await page.inputValue("#input"), await page.inputValue("#check-input")],
      ["BCABABC", ""],
    );
  }
});

test("an output pasted as the input is one press from its faulty line, on a phone", async () => {
  const page = await openPage(TOUCH);
  await paste(page, "BCABABD");
  assert.equal(await page.locator("#check-as-answer").count(), 0);
  await paste(page, swappedSecondCall(4));
  assert.deepEqual(await offScreen(page, "#check-as-answer"), []);
  await page.tap("#check-as-answer");
  assert.equal(await page.inputValue("#input"), "AAAA -> CCCC");
  assert.match(await text(page, "check-result"), /likely cause: the second recursive call/);
  assert.deepEqual(await offScreen(page, "#check-result code", "#debug-answer"), []);
});

test("pasted source code is to be run", async () => {
  const page = await openPage();
  await paste(page, String(swappedSecondCall));
  await page.click("#check-as-answer");
  assert.match(await text(page, "check-result"), /run it, and paste what it prints/);
});
