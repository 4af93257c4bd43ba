// The page's frame rate while it plays, and its memory after many loads.

import { FORMATS, inputFile } from "./inputs.js";
import { load, open } from "./page.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Checkout, Trial } from "./checkout.js" */

export const PANELS = ["cost", "recursion", "skip", "map"];
/** Values of the speed slider: the default, and one move on every frame. */
export const SPEEDS = { "2 moves a second": "2", "60 moves a second": "6" };
const WATCH_MS = 1000;

/**
 * Runs in the page.
 * @param {number} duration
 */
async function meanFrameTime(duration) {
  const began = performance.now();
  let frames = 0;
  for (; performance.now() < began + duration; frames++) await new Promise(requestAnimationFrame);
  return (performance.now() - began) / frames;
}

/**
 * @param {Browser} browser
 * @param {Checkout} checkout
 * @param {number} disks
 */
async function measureFrames(browser, checkout, disks) {
  const page = await open(browser, checkout);
  await load(page, inputFile("boj-30190", disks));
  for (const panel of PANELS) {
    for (const [speed, value] of Object.entries(SPEEDS)) {
      await page.click(`#tab-${panel}`);
      await page.fill("#speed", value);
      await page.fill("#move", "37.1%");
      await page.press("#move", "Enter");
      await page.click("#play");
      const time = await page.evaluate(meanFrameTime, WATCH_MS);
      checkout.record(`frame, ${panel} panel, ${speed}, ${disks}`, time);
    }
  }
  await page.close();
}

/**
 * The page does not expose its core, so the debugger finds the core's memory on the heap.
 * @param {Page} page
 */
async function wasmMegabytes(page) {
  const debug = await page.context().newCDPSession(page);
  const expression = "WebAssembly.Memory.prototype";
  const prototype = await debug.send("Runtime.evaluate", { expression });
  const { objects } = await debug.send("Runtime.queryObjects", {
    prototypeObjectId: String(prototype.result.objectId),
  });
  const { result } = await debug.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.map((it) => it.buffer.byteLength); }",
    returnByValue: true,
  });
  await debug.detach();
  if (result.value.length === 0) throw new Error("The page has no WebAssembly memory");
  return Math.max(...result.value) / 1e6;
}

/**
 * @param {Browser} browser
 * @param {Checkout} checkout
 */
async function measureMemory(browser, checkout) {
  const page = await open(browser, checkout);
  for (let loads = 1; loads <= 50; loads++) {
    await load(page, inputFile(FORMATS[loads % 2], 1e6));
    if (loads === 5 || loads === 50) {
      checkout.record(`wasm memory after ${loads} loads, MB`, await wasmMegabytes(page));
    }
  }
  await page.close();
}

/** @type {(browser: Browser) => Trial[]} */
export const playbackTrials = (browser) => [
  (checkout) => measureFrames(browser, checkout, 12),
  (checkout) => measureFrames(browser, checkout, 1e7),
  (checkout) => measureMemory(browser, checkout),
];
