// Making and opening links.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertShows,
  button,
  copied,
  downloaded,
  jump,
  moveNumber,
  openPage,
  paste,
  playKeys,
  press,
  readouts,
  reload,
  text,
  visit,
} from "./harness.js";
import { boj30190, letters, randomPegs } from "./oracle.js";

test("a link made on the page opens the same position in a new tab", async () => {
  const page = await openPage();
  await paste(page, boj30190(randomPegs(90)));
  await jump(page, "2^70");
  await page.fill("#modulus", "1e6+3");
  const link = await copied(page, "#copy-link");
  assert.equal(link, page.url());
  assert.deepEqual(await readouts(await openPage({ address: link })), await readouts(page));
});

test("a damaged link gets a message, and the page still works", async () => {
  const page = await openPage();
  for (const [hash, message] of [
    ["#v=1&start=BCX", /damaged.*found "X"/],
    ["#v=1&goal=CCC", /damaged/],
    ["#%E0%A4%A", /damaged/],
    ["#v=3&start=AAA", /newer version/],
    ["#v=2&start=AAA&rules=spiral", /damaged/],
    ["#v=2&start=AAA&pegs=99", /damaged/],
    ["#v=2&start=AAA&pegs=4.5", /damaged/],
    ["#v=2&start=AAA&rules=cyclic&pegs=4", /damaged/],
    ["#start=AAA&at=AB", /damaged/],
    ["#start=AAA&m=8", /the total is 7/],
    ["#start=AAA&mod=x", /found "x"/],
  ]) {
    await visit(page, `/${hash}`);
    assert.match(await text(page, "error"), message);
    await assertShows(page, { "#rules": "classic", "#pegs": "3" });
    await page.click("#step-forward");
    assert.equal(await moveNumber(page), "1");
  }
  await page.evaluate(() => (location.hash = "#start=AAB&goal=BBA"));
  await page.waitForSelector("#total:text-is('5')");
});

test("a state too large for a link says so and offers a file", async () => {
  const page = await openPage();
  const start = letters(randomPegs(3000));
  await paste(page, start);
  await press(page, "#copy-link");
  assert.match(await text(page, "toasts"), /too large for a link/);
  assert.equal(String(await downloaded(page, button("Download"))), start);
  assert.equal(new URL(page.url()).hash, "");
});

test("a link asks the same judge's question", async () => {
  const page = await openPage();
  await paste(page, "8 100\nCABBACAB");
  await visit(page, await copied(page, "#copy-link"));
  assert.equal(await text(page, "answer"), "BBCAACCA");
});

test("a link that is copied while the goal is edited opens at the start", async () => {
  const page = await openPage({ address: "/#start=AAA" });
  await page.click("#edit");
  await page.click(button("Edit goal"));
  await playKeys(page, "31");
  await visit(page, await copied(page, "#copy-link"));
  await assertShows(page, { "#state": "AAA", "#move": "0", "#total": "6" });
});

test("lang and theme hold for their visit, and are not stored", async () => {
  const page = await openPage({ address: "/#start=AAA&lang=ko&theme=dark" });
  const looks = () => page.$eval("html", (html) => [html.lang, getComputedStyle(html).colorScheme]);
  await page.click("#step-forward");
  await reload(page);
  assert.deepEqual(await looks(), ["ko", "dark"]);
  await visit(page, "/");
  assert.deepEqual(await looks(), ["en", "light"]);
});
