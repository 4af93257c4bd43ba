// One Chromium a test file, one fresh page a test, and the gestures that the tests share.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/server.js";
import { root } from "../../scripts/shell.js";

export const PAGE_FILE = join(root, "dist/index.html");
export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

let browser, server;
const problems = [];

before(async () => {
  browser = await launchChromium();
  server = await serve({ "/": PAGE_FILE, "/some/sub/path/": PAGE_FILE });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(problems.splice(0), [], "the page reported errors");
});

after(async () => {
  await browser.close();
  server.close();
});

export const settled = (page) => page.waitForSelector("main[aria-busy=false]");

/** A page that has not gone anywhere yet. Any error on it fails the test. */
export async function blankPage(options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: DESK,
    locale: "en",
    permissions,
    baseURL: server.url,
    ...options,
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  return page;
}

export async function openPage({ address = "/", clock = false, ...options } = {}) {
  const page = await blankPage(options);
  if (clock) await page.clock.install({ time: 0 });
  await page.goto(address);
  await settled(page);
  // From here on, time passes only when the test says so.
  if (clock) await page.clock.pauseAt(3_600_000);
  return page;
}

export const text = async (page, id) => (await page.textContent(`#${id}`)).trim();
export const moveNumber = (page) => page.inputValue("#move");
export const picture = (page, id = "board") => page.$eval(`#${id}`, (canvas) => canvas.toDataURL());
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Through the real clipboard and the real shortcut. */
export async function paste(page, content, selector = "#input") {
  await page.evaluate((content) => navigator.clipboard.writeText(content), content);
  await page.focus(selector);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

export async function pick(page, content, name = "input.txt") {
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await settled(page);
}

export async function jump(page, expression) {
  await page.fill("#move", String(expression));
  await page.press("#move", "Enter");
  await settled(page);
}

export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** A point on the board: over a peg, and this share of the way down. */
export async function overPeg(page, letter, down = 0.5) {
  const box = await page.locator("#board").boundingBox();
  return [box.x + (box.width * (2 * "ABC".indexOf(letter) + 1)) / 6, box.y + box.height * down];
}

export async function drag(page, from, to, down) {
  await page.mouse.move(...(await overPeg(page, from, down)));
  await page.mouse.down();
  await page.mouse.move(...(await overPeg(page, to)), { steps: 3 });
  await page.mouse.up();
}

export const tableRows = (page, panel) =>
  page.$$eval(`#${panel} tbody tr`, (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
