// The main path, in a second browser.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { serve } from "../../scripts/server.js";
import { root } from "../../scripts/shell.js";
import { PRIME, boj30190, cost, randomPegs, shown, stateAt } from "./oracle.js";

test("the main path works in Firefox, with numbers past its BigInt's 2^20 bits", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-firefox-"));
  const server = await serve({ "/": join(root, "dist/index.html") });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  context.after(async () => {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  });

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const text = (id) => page.$eval(`#${id}`, (element) => element.textContent);
  const shows = (id, wanted) =>
    page.waitForFunction(
      (id, wanted) => document.getElementById(id).textContent.includes(wanted),
      {},
      id,
      wanted,
    );
  const picture = () => page.$eval("#board", (canvas) => canvas.toDataURL());
  async function type(id, keys) {
    await page.focus(`#${id}`);
    await page.$eval(`#${id}`, (field) => field.select());
    await page.keyboard.type(keys);
  }

  await page.goto(server.url);
  await page.waitForSelector("main[aria-busy=false]");
  await type("input", "3 1\n3 3 3");
  const before = await picture();
  await page.click("#step-forward");
  assert.deepEqual([await text("answer"), await text("state")], ["7", "CAA"]);
  await page.click("#play");
  await shows("state", "CCC");
  assert.notEqual(await picture(), before);

  const goal = randomPegs(1_200_000).fill(1, -1);
  const total = cost(goal);
  writeFileSync(join(folder, "input.txt"), boj30190(goal));
  await (await page.$("#file")).uploadFile(join(folder, "input.txt"));
  await shows("read-as", "1,200,000");
  assert.equal(await text("total-mod"), String(total % PRIME));
  assert.ok((await text("total")).includes(String(total % 10n ** 20n)));

  await type("move", "2^1100000+12345\n");
  await page.click("#step-forward");
  assert.equal(await text("state"), shown(stateAt(goal, 2n ** 1100000n + 12346n)));
  await page.click("#all-digits");
  await shows("toasts", "361,236 characters");
  assert.deepEqual(errors, []);
});
