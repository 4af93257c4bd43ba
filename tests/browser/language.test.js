// English and Korean.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, openPage, paste, settled, text } from "./harness.js";

test("the language follows the browser, and a switch turns errors and verdicts too", async () => {
  const page = await openPage({ locale: "ko-KR" });
  await page.fill("#check-input", "46");
  await page.fill("#input", "ABX");
  const seen = async () =>
    [
      await page.getAttribute("html", "lang"),
      await text(page, "play"),
      await text(page, "error"),
      await text(page, "check-result"),
    ].join("|");
  assert.match(await seen(), /^ko\|재생\|state, 1행 3열.*\|오답/);
  await page.click("#language");
  assert.match(await seen(), /^en\|Play\|state, line 1, column 3.*\|wrong/);
  await page.reload();
  await settled(page);
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("a jump to a share of the way reads naturally in Korean", async () => {
  const page = await openPage({ locale: "ko", reducedMotion: "reduce" });
  await paste(page, "5000");
  await page.click("#tab-skip");
  await jump(page, "50%");
  assert.doesNotMatch(await page.textContent("main"), /%\s?번째/);
  assert.match(await text(page, "sentence"), /50% 지점/);
});
