// The canvas: its sharpness, its colours and what a still shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOJ_2270, downloaded, openPage, paste, picture, text } from "./harness.js";

test("the board follows a change of theme", async () => {
  const page = await openPage({ colorScheme: "light" });
  const light = await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(
    (light) => document.querySelector("#board").toDataURL() !== light,
    light,
  );
  assert.equal(await picture(page), await picture(await openPage({ colorScheme: "dark" })));
});

test("the board is sharp on a dense screen and follows a resize", async () => {
  const page = await openPage({ deviceScaleFactor: 2 });
  const isSharp = () =>
    page.waitForFunction(() => window.board.width === 2 * window.board.clientWidth);
  await isSharp();
  const before = await picture(page);
  await page.setViewportSize({ width: 700, height: 800 });
  await isSharp();
  assert.notEqual(await picture(page), before);
});

/** The board's shapes, as the saved SVG holds them. */
const drawing = async (page) => String(await downloaded(page, "#save-svg"));

test("the pegs show their numbers when the input numbers them", async () => {
  const page = await openPage();
  const pegNames = async () => (await drawing(page)).match(/(?<=>)[ABC]( \(\d\))?(?=<)/g);
  assert.deepEqual(await pegNames(), ["A", "B", "C"]);
  await paste(page, BOJ_2270);
  assert.deepEqual(await pegNames(), ["A (1)", "B (2)", "C (3)"]);
});

test("a still of one position differs by the move that led to it", async () => {
  const stills = new Set();
  const page = await openPage({ reducedMotion: "reduce" });
  for (const start of ["AAB", "BAB", "CAB"]) {
    await page.fill("#input", `${start} -> CAB`);
    await page.click("#last");
    assert.equal(await text(page, "state"), "CAB");
    stills.add(await picture(page));
  }
  assert.equal(stills.size, 3);
});
