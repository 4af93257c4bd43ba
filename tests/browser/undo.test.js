// Undo brings back whatever replaced the user's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOTTOM_DISK,
  drag,
  moveNumber,
  openPage,
  paste,
  playKeys,
  text,
  BOJ_2270,
} from "./harness.js";

test("a game that a click on a cost row leaves can be had back", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1312");
  await page.click("#cost tbody tr");
  assert.equal(await moveNumber(page), "8");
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
    await page.click("[data-mode=start]");
    await drag(page, "C", "A", BOTTOM_DISK);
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
