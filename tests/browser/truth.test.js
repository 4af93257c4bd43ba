// Ways in which the page could show something false.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  copied,
  isStale,
  jump,
  openPage,
  paste,
  pick,
  settled,
  tableRows,
  text,
  visit,
} from "./harness.js";

test("a link asks the same judge's question", async () => {
  const page = await openPage();
  await paste(page, "8 100\nCABBACAB");
  await visit(page, await copied(page, "#copy-link"));
  assert.equal(await text(page, "answer"), "BBCAACCA");
});

test("the results of an input that has been broken are marked as old", async () => {
  const page = await openPage();
  await page.fill("#check-input", "47");
  const marks = async () => [await isStale(page), await page.locator(".old:visible").count()];
  await page.fill("#input", "BCABABX");
  assert.deepEqual(await marks(), [true, 2]);
  await page.fill("#input", "BCABABC");
  assert.deepEqual(await marks(), [false, 0]);
});

test("an offer of all the digits ends with its puzzle", async () => {
  const page = await openPage();
  await paste(page, "456");
  await page.click("#all-digits");
  await page.waitForSelector(button("Download"));
  await paste(page, "457");
  assert.equal(await page.locator(button("Download")).count(), 0);
});

test("the move box catches up with playback when the focus leaves it", async () => {
  const page = await openPage({ clock: true });
  await page.click("#play");
  await page.focus("#move");
  await page.clock.runFor(1250);
  await page.click("#play");
  assert.equal(await page.inputValue("#move"), "3");
});

test("the running remainder of BOJ 2270 is that judge's", async () => {
  const page = await openPage();
  const larger = Array.from({ length: 23 }, (_, index) => 24 - index);
  await paste(page, `25\n23 1 1\n${larger.join(" ")}\n1\n25`);
  await page.fill("#cost .pager input", "1");
  const remainder = String((await text(page, "total")) % 1e6);
  assert.equal((await tableRows(page, "cost")).at(-1)[4], remainder);
});

test("Random refuses an input that the page could not read, and names the limit", async () => {
  const page = await openPage();
  await page.selectOption("#format", "luogu-p1242");
  await page.click("#more summary");
  await page.fill("#random-size", "10^7");
  await page.click("#random button");
  await settled(page);
  assert.match(await text(page, "error"), /limit/);
  assert.deepEqual(
    [await page.inputValue("#input"), await text(page, "random-note")],
    ["BCABABC", ""],
  );
});

test("an error about a limit, a modulus or M names no line and column", async () => {
  const page = await openPage();
  for (const cause of [
    () => jump(page, 48),
    () => page.fill("#modulus", "0"),
    () => pick(page, "A".repeat(10_000_001)),
  ]) {
    await cause();
    assert.notEqual(await text(page, "error"), "");
    assert.doesNotMatch(await text(page, "error"), /line 1, column 1\b/);
  }
});

test("too many UVa cases are refused, not read as a state", async () => {
  const page = await openPage();
  await pick(page, `${"1\n1\n2\n".repeat(100_001)}0\n`);
  assert.match(await text(page, "error"), /100,000 cases/);
});

test("a bad peg of BOJ 30190 is reported as one", async () => {
  const page = await openPage();
  await paste(page, "7 3\n4 3 1 2 1 2 3");
  assert.match(await text(page, "error"), /^boj-30190, line 2, column 1:/);
});

test("a jump to a share of the way reads naturally in Korean", async () => {
  const page = await openPage({ locale: "ko", reducedMotion: "reduce" });
  await paste(page, "5000");
  await page.click("#tab-skip");
  await jump(page, "50%");
  assert.doesNotMatch(await page.textContent("main"), /%\s?번째/);
  assert.match(await text(page, "sentence"), /50% 지점/);
});
