// One round of the page itself: frame rates and memory.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/shell.js";
import { FORMATS, inputFile } from "./inputs.js";
import { record } from "./samples.js";

/** @import { Browser, Page } from "playwright-core" */

export const PANELS = ["cost", "recursion", "skip", "map"];
/** Stops on the speed slider: the default, and one move on every frame. */
export const SPEEDS = { "2 moves a second": "2", "60 moves a second": "6" };
const WATCH_MS = 1000;

/** @param {Page} page */
export const settled = (page) =>
  page.waitForSelector("main[aria-busy=false]", { timeout: 120_000 });

/** @param {Browser} browser */
export async function open(browser) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 1400 },
    locale: "en",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Reflect.set(
      WebAssembly,
      "instantiate",
      async (/** @type {WebAssembly.Module} */ module, /** @type {{}} */ imports) => {
        const instance = await instantiate(module, imports);
        Reflect.set(window, "memory", instance.exports.memory);
        return instance;
      },
    );
  });
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await settled(page);
  return page;
}

/**
 * @param {Page} page
 * @param {string} file
 */
export async function load(page, file, picker = "#file") {
  await page.setInputFiles(picker, file);
  await settled(page);
}

/**
 * The gaps between frames, for a while.
 * @param {Page} page
 */
const frameGaps = (page) =>
  page.evaluate(async (duration) => {
    const times = [performance.now()];
    while (performance.now() < times[0] + duration) {
      await new Promise(requestAnimationFrame);
      times.push(performance.now());
    }
    return times.slice(1).map((time, index) => time - times[index]);
  }, WATCH_MS);

/** @param {Browser} browser */
async function measureFrameRates(browser) {
  const page = await open(browser);
  for (const disks of [12, 1e7]) {
    await load(page, inputFile("boj-30190", disks));
    for (const panel of PANELS) {
      for (const [speed, stop] of Object.entries(SPEEDS)) {
        await page.click(`#tab-${panel}`);
        await page.fill("#speed", stop);
        await page.fill("#move", "37.1%");
        await page.press("#move", "Enter");
        await page.click("#play");
        const gaps = await frameGaps(page);
        record(
          `fps ${panel} ${speed} ${disks}`,
          (1000 * gaps.length) / gaps.reduce((a, b) => a + b),
        );
      }
    }
  }
  await page.close();
}

/** @param {Browser} browser */
async function measureMemory(browser) {
  const page = await open(browser);
  for (let loads = 1; loads <= 50; loads++) {
    await load(page, inputFile(FORMATS[loads % 2], 1e6));
    record(
      `memory after ${loads}`,
      await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength / 1e6),
    );
  }
  await page.close();
}

/** @param {Browser} browser */
export async function measurePage(browser) {
  await measureFrameRates(browser);
  await measureMemory(browser);
}
