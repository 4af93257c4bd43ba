// Typing, pasting and dropping in the two text boxes, at any length.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOJ_2270,
  assertShows,
  clipboard,
  openPage,
  paste,
  pick,
  selection,
  text,
  texts,
  wholeText,
} from "./harness.js";
import { PRIME, boj30190, cost, randomPegs } from "./oracle.js";
import { overPeg } from "./pointer.js";

test("a key after a long paste edits it, and a long paste after a typed line joins it", async () => {
  const page = await openPage();
  await paste(page, "A".repeat(30_000));
  await page.keyboard.type("B");
  assert.match(await text(page, "read-as"), /30,001 disks/);

  const goal = randomPegs(30_000);
  const [first, second] = boj30190(goal).split("\n");
  await page.fill("#input", "");
  await page.keyboard.type(`${first}\n`);
  await page.evaluate((line) => navigator.clipboard.writeText(line), second);
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await text(page, "answer"), String(cost(goal) % PRIME));
});

test("a click in the input places the caret, and a click on an error goes to its value", async () => {
  const page = await openPage();
  await page.click("#input");
  assert.equal(await selection(page), "");
  await paste(page, "5 1\n1 2 4 1 2");
  await page.click("#error p");
  assert.equal(await selection(page), "4");
});

test("one bad value in 100,000 is fixed from its error", async () => {
  const page = await openPage();
  const goal = randomPegs(100_000).with(61_803, 1);
  for (const gap of [" ", "\r\n"]) {
    await pick(page, boj30190(goal.with(61_803, 6), gap));
    await page.click("#error mark");
    assert.equal(await selection(page), "7");
    await page.keyboard.type("2");
    assert.deepEqual(await texts(page, "answer", "error"), [String(cost(goal) % PRIME), ""]);
  }
});

test("a paste after Show move goes to the checker", async () => {
  const page = await openPage();
  await paste(page, "2");
  await paste(page, "1 2\n1 2\n", "#check-input");
  await page.click("#show-fault");
  await page.evaluate(() => navigator.clipboard.writeText("3\n1 2\n1 3\n2 3\n"));
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await page.inputValue("#input"), "2");
  assert.match(await text(page, "check-result"), /^correct/);
});

test("text that is dragged onto either box is inserted", async () => {
  const page = await openPage();
  const devtools = await page.context().newCDPSession(page);
  for (const [box, dragged, result] of [
    ["#input", "A", "BCABABCA"],
    ["#check-input", "46", "46"],
  ]) {
    const { x, y, width, height } = await page.locator(box).boundingBox();
    const data = { items: [{ mimeType: "text/plain", data: dragged }], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        data,
      });
    assert.equal(await page.inputValue(box), result);
  }
});

for (const box of ["#input", "#check-input"]) {
  test(`Copy and Cut take the whole of a long text from ${box}`, async () => {
    const page = await openPage();
    const long = boj30190(randomPegs(100_000));
    await paste(page, long, box);
    assert.ok((await wholeText(page, box)) === long, "Copy");
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.keyboard.press("ControlOrMeta+X");
    assert.ok((await clipboard(page)) === long, "Cut");
    assert.equal(await page.inputValue(box), "");
  });
}

test("a paste after a click on the board goes to the input, though the answer box was in use", async () => {
  const page = await openPage();
  await paste(page, "47", "#check-input");
  await page.mouse.click(...(await overPeg(page, "A")));
  await page.evaluate((input) => navigator.clipboard.writeText(input), BOJ_2270);
  await page.keyboard.press("ControlOrMeta+V");
  await assertShows(page, { "#input": BOJ_2270, "#check-input": "47" });
});

test("no box lets a phone correct or capitalise what is typed", async () => {
  const page = await openPage();
  const settings = await page.$$eval("textarea, input:not([type])", (boxes) =>
    boxes.map((box) => ["autocorrect", "autocapitalize"].map((name) => box.getAttribute(name))),
  );
  assert.deepEqual(new Set(settings.flat()), new Set(["off"]));
});
