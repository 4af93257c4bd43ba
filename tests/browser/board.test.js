// The canvas: its sharpness and its colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, picture } from "./harness.js";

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
