// What a newcomer, a player and a teacher meet first.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  moveNumber,
  offScreen,
  openPage,
  paste,
  playKeys,
  settled,
  text,
  texts,
} from "./harness.js";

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

test("a round number that reads as a state asks whether a tower was meant", async () => {
  const page = await openPage();
  await paste(page, "1000000");
  assert.equal(await page.inputValue("#disks"), "7");
  await page.getByText("Did you mean a tower of 1,000,000 disks?").click();
  assert.equal(await page.inputValue("#disks"), "1000000");
});

test("at 1366×768 the input, the answer, the board and the explanation are on one screen", async () => {
  for (const locale of ["en", "ko"]) {
    const page = await openPage({ locale });
    for (const input of ["BCABABC", "10^6"]) {
      await page.fill("#input", input);
      for (const tab of ["cost", "recursion", "skip", "map"]) {
        await page.click(`#tab-${tab}`);
        const parts = ["#input", "#answer", "#check-input", "#board", "#play", "#group", `#${tab}`];
        assert.deepEqual(await offScreen(page, ...parts, "footer"), []);
      }
    }
  }
});

test("a game hides the solution's marks, and ends with again and one more disk", async () => {
  const page = await openPage({ address: "/#start=AA" });
  assert.notEqual(await page.locator("#marks span").count(), 0);
  await page.click("[data-mode=hand]");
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

test("Present gives the screen to the board and the explanation, until Escape", async () => {
  const page = await openPage();
  const before = await page.locator("#board").boundingBox();
  await page.click("#present");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.deepEqual(await offScreen(page, "#board", "#play", "#explain", "#input"), ["#input"]);
  assert.ok((await page.locator("#board").boundingBox()).width > before.width);
  await page.click("#tab-map");
  const { width, height } = await page.locator("#map-canvas").boundingBox();
  await page.click("#map-canvas", {
    position: { x: width / 2 + (height - 48) / Math.sqrt(3), y: height - 24 },
  });
  assert.match(await text(page, "state"), /CCC$/, "the map is clicked where it is drawn");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#input");
});
