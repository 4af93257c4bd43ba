// Undo brings back whatever replaced the user's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOJ_2270,
  assertShows,
  moveNumber,
  openPage,
  paste,
  pick,
  playKeys,
  press,
  text,
  wholeText,
} from "./harness.js";
import { boj30190, randomPegs } from "./oracle.js";
import { drag, dragBottomDisk } from "./pointer.js";

test("a game that a click on a cost row leaves can be had back", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1312");
  await page.click("#cost tbody tr");
  assert.equal(await moveNumber(page), "15");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await text(page, "state"), "CBAA");
  assert.match(await text(page, "hand-status"), /^2 moves by hand/);

  await page.click("#cost tbody tr:last-child");
  await page.click("#last");
  await playKeys(page, "3113");
  assert.match(await text(page, "hand-status"), /^Solved from partway, with 2 moves/);
});

test("Ctrl+Z after a move by hand takes back the move, not the typing", async () => {
  const page = await openPage();
  await page.fill("#input", "");
  await page.keyboard.type("AAA");
  await drag(page, "A", "C");
  await drag(page, "A", "B");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual([await page.inputValue("#input"), await text(page, "state")], ["AAA", "CAA"]);
});

test("a judge's input that the map or Edit start rewrites can be had back", async () => {
  const page = await openPage();
  await paste(page, BOJ_2270);
  async function clickMap() {
    await page.click("#tab-map");
    const { width } = await page.locator("#map-canvas").boundingBox();
    await page.click("#map-canvas", { position: { x: width / 2, y: 30 } });
  }
  async function editStart() {
    await page.click("#edit");
    await dragBottomDisk(page, "C", "A");
  }
  for (const rewrite of [clickMap, editStart]) {
    await rewrite();
    assert.notEqual(await page.inputValue("#input"), BOJ_2270);
    await page.keyboard.press("ControlOrMeta+Z");
    assert.deepEqual(
      [await page.inputValue("#input"), await text(page, "answer")],
      [BOJ_2270, "3\n47"],
    );
  }
});

const UNDO = "ControlOrMeta+Z";

for (const box of ["#input", "#check-input"]) {
  test(`in ${box}, Ctrl+Z and Redo bring back the whole of a long text`, async () => {
    const page = await openPage();
    const long = boj30190(randomPegs(100_000));
    await paste(page, long, box);
    await paste(page, "AAA", box);
    await page.keyboard.press(UNDO);
    assert.ok((await wholeText(page, box)) === long);
    for (const redo of ["ControlOrMeta+Shift+Z", "ControlOrMeta+Y"]) {
      await page.keyboard.press(redo);
      assert.equal(await page.inputValue(box), "AAA");
      await page.keyboard.press(UNDO);
    }
    assert.ok((await wholeText(page, box)) === long);
  });
}

test("Ctrl+Z in the box brings back an input that Shuffle, an example or a file replaced", async () => {
  const page = await openPage();
  await paste(page, BOJ_2270);
  for (const replace of [
    () => page.click("#shuffle"),
    () => page.click("#examples button"),
    () => pick(page, "CCA"),
  ]) {
    await replace();
    assert.notEqual(await page.inputValue("#input"), BOJ_2270);
    await page.press("#input", UNDO);
    assert.equal(await page.inputValue("#input"), BOJ_2270);
  }
});

test("typing is undone in runs: a line, a deletion, or what follows a move of the caret", async () => {
  const page = await openPage();
  await page.locator("#input").selectText();
  await page.keyboard.type("AAB\nBBA");
  for (let count = 0; count < 4; count++) await page.keyboard.press("Backspace");
  await page.keyboard.type("C");
  await page.keyboard.press("Home");
  await page.keyboard.type("BB");
  for (const expected of ["AABC", "AAB", "AAB\nBBA", "AAB\n", "BCABABC"]) {
    await page.click("#undo");
    assert.equal(await page.inputValue("#input"), expected);
  }
});

test("Ctrl+Z after stepping back in a game never moves forwards", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1213231231");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", UNDO]) await page.keyboard.press(key);
  await assertShows(page, { "#move": "1", "#state": "BAAA" });
});

test("Ctrl+Z in the box for the block size leaves the puzzle alone", async () => {
  const page = await openPage();
  await paste(page, "AAAAA");
  await press(page, "#group");
  await page.keyboard.type("3");
  await page.keyboard.press("ControlOrMeta+Z");
  await assertShows(page, { "#input": "AAAAA", "#group": "1" });
});
