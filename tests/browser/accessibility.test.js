// axe, the live region and forced colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { jump, openPage, press, text } from "./harness.js";
import { randomPegs } from "./oracle.js";

const PANELS = ["cost", "recursion", "skip", "map"];

/** Opens every part of the page that starts out hidden. */
async function unfold(page) {
  const row = (seed) =>
    randomPegs(25, seed)
      .map((peg) => peg + 1)
      .join(" ");
  await page.fill("#input", `3\n1 1 2\n2 2 1\n25\n${row(1)}\n${row(2)}\n0`);
  await page.fill("#check-input", "1 2\n1 2");
  await page.fill("#case", "2");
  await page.fill("#modulus", "1x");
  await jump(page, "61%");
  await page.click("#play-by-hand");
  await press(page, "#copy-link");
}

/** Few enough for the whole call tree. */
async function fewDisks(page) {
  await page.fill("#disks", "5");
  await jump(page, 12);
}

async function violations(page) {
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

for (const locale of ["en", "ko"]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds no violation in ${locale}, ${colorScheme}, with each panel and menu open`, async () => {
      const page = await openPage({ locale, colorScheme });
      await page.evaluate(axe.source);
      for (const prepare of [() => jump(page, 28), fewDisks, unfold]) {
        await prepare(page);
        for (const panel of PANELS) {
          await page.click(`#tab-${panel}`);
          assert.deepEqual(await violations(page), []);
        }
      }
      for (const menu of await page.locator(".menu > summary").all()) {
        await menu.click();
        assert.deepEqual(await violations(page), []);
        await page.keyboard.press("Escape");
      }
      assert.doesNotMatch(
        await page.evaluate(() => document.querySelector("main").outerHTML),
        /undefined/,
      );
    });
  }
}

test("the timeline is drawn in forced colours", async () => {
  const page = await openPage({ forcedColors: "active" });
  const { x, y, width, height } = await page.locator("#scrubber").boundingBox();
  const track = () => page.screenshot({ clip: { x: x + width / 2, y, width: 20, height } });
  const drawn = await track();
  await page.$eval("#scrubber", ({ style }) => (style.opacity = 0));
  assert.notDeepEqual(await track(), drawn);
});

test("the live region gives the position in words, and waits for playback to stop", async () => {
  const page = await openPage({ clock: true });
  await jump(page, 16);
  const spoken = "Move 16 of 47: disk 6, B → C. Peg A: 5, 4, 3, 2, 1. Peg B: empty. Peg C: 7, 6.";
  assert.equal(await text(page, "announcer"), spoken);
  await page.click("#play");
  await page.clock.runFor(1250);
  assert.equal(await text(page, "announcer"), spoken);
  await page.click("#play");
  assert.match(await text(page, "announcer"), /^Move 19/);
});
