import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESK, PHONE, jump, openPage, picture, settled, text } from "./harness.js";
import { boj30190, letters, randomPegs } from "./oracle.js";

const PANELS = ["cost", "recursion", "skip", "map"];

/** Opens every part of the page that starts out hidden. */
async function unfold(page) {
  await page.click("#more summary");
  const row = (seed) =>
    randomPegs(25, seed)
      .map((peg) => peg + 1)
      .join(" ");
  await page.fill("#input", `3\n1 1 2\n2 2 1\n25\n${row(1)}\n${row(2)}\n0`);
  await page.fill("#check-input", "1 2\n1 2");
  await page.fill("#case", "2");
  await page.fill("#modulus", "1x");
  await jump(page, "61%");
  await page.click("[data-mode=hand]");
  await page.click("#copy-link");
}

for (const locale of ["en", "ko"]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds no violation in ${locale}, ${colorScheme}, with each panel open`, async () => {
      const page = await openPage({ locale, colorScheme });
      await page.evaluate(axe.source);
      for (const prepare of [() => jump(page, 28), unfold]) {
        await prepare(page);
        for (const panel of PANELS) {
          await page.click(`#tab-${panel}`);
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
            [],
          );
        }
      }
      assert.doesNotMatch(
        await page.evaluate(() => document.querySelector("main").outerHTML),
        /undefined/,
      );
    });
  }

  for (const viewport of [DESK, PHONE]) {
    test(`at ${viewport.width} in ${locale}, the board and Play come first and nothing scrolls sideways`, async () => {
      const page = await openPage({ locale, viewport });
      const pair = `${letters(randomPegs(200))}\n${letters(randomPegs(200, 2))}`;
      for (const input of ["BCABABC", "64", pair, boj30190(randomPegs(1e6))]) {
        await page.fill("#input", input);
        await jump(page, "61%");
        await page.fill("#check-input", "9".repeat(110));
        await page.evaluate(() => scrollTo(0, 0));
        for (const id of ["#board", "#play"]) {
          const { y, height } = await page.locator(id).boundingBox();
          assert.ok(y >= 0 && y + height <= viewport.height, `${id} is off the first screen`);
        }
        for (const panel of PANELS) {
          await page.click(`#tab-${panel}`);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            viewport.width,
          );
        }
      }
    });
  }
}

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
