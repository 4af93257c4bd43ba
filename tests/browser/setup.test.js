// The Disks box and Shuffle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isStale, openPage, playKeys, settled, text, texts, visit } from "./harness.js";

test("five disks are playing after two actions", async () => {
  const page = await openPage({ clock: true });
  await page.fill("#disks", "5");
  await page.click("#play");
  await page.clock.runFor(750);
  assert.match(await text(page, "sentence"), /^Move 2 of 31/);
});

test("Disks and Shuffle go from 1 to 10^7, say so beyond, and can be undone", async () => {
  const page = await openPage();
  for (const [disks, said] of [
    ["1", /1 disk,/],
    ["10000000", /10,000,000 disks/],
  ]) {
    await page.fill("#disks", disks);
    await page.click("#shuffle");
    await settled(page);
    assert.match(await text(page, "read-as"), said);
    assert.notEqual(await text(page, "total"), "0");
  }
  assert.match(await text(page, "state"), /B.*C/);
  await page.fill("#disks", "10000001");
  assert.match(await text(page, "error"), /1 to 10,000,000/);
  for (let step = 0; step < 4; step++) await page.click("#undo");
  assert.deepEqual(await texts(page, "state", "error"), ["BCABABC", ""]);
  assert.equal(await page.inputValue("#disks"), "7");
  await page.fill("#disks", "");
  await page.click("#shuffle");
  assert.deepEqual([await page.inputValue("#disks"), await text(page, "error")], ["7", ""]);
});

test("a click on Disks, a digit, Enter and Space play that many disks", async () => {
  const page = await openPage();
  await page.click("#disks");
  for (const key of ["5", "Enter", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await texts(page, "total", "play"), ["31", "Pause"]);
});

test("Shuffle and One more disk keep the puzzle if the next would be too large to search", async () => {
  const page = await openPage({ address: "/#start=A^12&goal=D&pegs=4" });
  const before = await page.inputValue("#input");
  await page.click("#shuffle");
  await settled(page);
  assert.match(await text(page, "error"), /limit of 11 disks/);
  assert.deepEqual([await page.inputValue("#input"), await isStale(page)], [before, false]);

  await visit(page, "/#start=GHHHHHH&goal=H&pegs=8");
  await playKeys(page, "78");
  const solved = await page.inputValue("#input");
  await page.click("#one-more");
  await settled(page);
  assert.match(await text(page, "error"), /limit of 7 disks/);
  assert.deepEqual([await page.inputValue("#input"), await isStale(page)], [solved, false]);
});
