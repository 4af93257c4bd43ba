// The page inside someone else's, in a frame that may run scripts and nothing more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blankPage, jump, offScreen, settled, standIn, text } from "./harness.js";

async function framed(hash, width = 560) {
  const page = await blankPage();
  const body = `<iframe src="/${hash}" width="${width}" height="400" sandbox="allow-scripts"></iframe>`;
  await standIn(page, "/blog", body);
  const [frame] = page.mainFrame().childFrames();
  await settled(frame);
  return { page, frame };
}

const overflow = (frame) =>
  frame.$eval("html", (html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);

test("Enter in the move box jumps, inside a sandboxed frame", async () => {
  const { frame } = await framed("#start=AAA");
  await jump(frame, 4);
  assert.equal(await text(frame, "state"), "BBC");
});

test("embed=1 fits 560×400, plays, and takes moves by hand", async () => {
  const { page, frame } = await framed("#start=A^5&embed=1");
  const PARTS = ["#sentence", "#board", "#play", "#move"];
  assert.deepEqual([await offScreen(frame, ...PARTS), await overflow(frame)], [[], [0, 0]]);
  await frame.click("#board", { position: { x: 90, y: 20 } });
  await page.keyboard.type("2");
  assert.equal(await text(frame, "state"), "BAAAA");
  assert.deepEqual(
    [await offScreen(frame, ...PARTS, "#undo"), await overflow(frame)],
    [[], [0, 0]],
  );
  await frame.click("#leave");
  await frame.click("#play");
  await frame.waitForSelector("#sentence:has-text('Move 2 of 31')");
});

test("a wide frame shows the explanation too", async () => {
  const { frame } = await framed("#tab=recursion&embed=1", 900);
  assert.deepEqual(await offScreen(frame, "#board", "#program"), []);
});

test("a damaged link says so in the frame", async () => {
  const { frame } = await framed("#start=AAX&embed=1");
  assert.match(await text(frame, "error"), /damaged/);
  assert.deepEqual(await offScreen(frame, "#error"), []);
});
