// Going straight to a move, and the move box.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  jump,
  moveNumber,
  openPage,
  paste,
  picture,
  settled,
  text,
  playingPage,
} from "./harness.js";
import { boj30190, randomPegs, shown, stateAt } from "./oracle.js";

test("the move box catches up with playback when the focus leaves it", async () => {
  const page = await openPage({ clock: true });
  await page.click("#play");
  await page.focus("#move");
  await page.clock.runFor(1250);
  await page.click("#play");
  assert.equal(await page.inputValue("#move"), "3");
});

test("a jump past 2^64 lands exactly, and steps on from there", async () => {
  const page = await openPage();
  const goal = randomPegs(100);
  await paste(page, boj30190(goal));
  const before = await picture(page);
  await jump(page, "2^70 + 12345");
  assert.equal(await text(page, "state"), shown(stateAt(goal, 2n ** 70n + 12345n)));
  assert.notEqual(await picture(page), before);
  await page.click("#step-forward");
  assert.equal(await moveNumber(page), String(2n ** 70n + 12346n));
});

test("the modulus, the scrubber and the end buttons work", async () => {
  const page = await openPage();
  await paste(page, "70");
  await page.fill("#modulus", "2^64-1");
  assert.equal(await text(page, "total-mod"), "63");
  await page.fill("#scrubber", "5000");
  assert.equal(await moveNumber(page), String(2n ** 69n - 1n));
  await page.click("#last");
  assert.equal(await text(page, "state"), "C".repeat(70));
  await page.click("#first");
  assert.equal(await moveNumber(page), "0");
});

test("playback leaves a move number alone while it is being typed", async () => {
  const page = await playingPage();
  await page.fill("#move", "3");
  await page.clock.runFor(2000);
  await page.keyboard.type("0\n");
  assert.match(await text(page, "sentence"), /^Move 30 of 47/);
});

test("a slow jump yields to what the user does meanwhile", async () => {
  const page = await openPage();
  await paste(page, "9999999");
  await settled(page);
  await page.fill("#move", "3^6000000");
  await page.$eval("#jump button", (button) => {
    button.click();
    document.querySelector("#step-forward").click();
  });
  await settled(page);
  assert.equal(await moveNumber(page), "1");
});

test("a move number typed during playback is kept for the Jump button", async () => {
  const page = await openPage({ clock: true });
  await page.click("#play");
  await page.fill("#move", "30");
  await page.hover("#jump button");
  await page.mouse.down();
  await page.clock.runFor(1200);
  await page.mouse.up();
  assert.match(await text(page, "sentence"), /^Move 30 of 47/);
});
