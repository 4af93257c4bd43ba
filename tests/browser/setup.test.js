// The Disks box and Shuffle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, settled, text, texts } from "./harness.js";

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
