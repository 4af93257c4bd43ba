// The npm package in Chromium, from a string or from bytes to the answer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { FORMATS, SIZES, answerFile, inputFile } from "./inputs.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Checkout, Trial } from "./checkout.js" */

/**
 * Gives `work` a page from which the checkout's package and `files` can be fetched. The page has a
 * new process and no cached code, so its first call is a true first.
 * @template T
 * @param {Browser} browser
 * @param {Checkout} checkout
 * @param {Record<string, string>} files
 * @param {(page: Page, url: string) => Promise<T>} work
 */
export async function withPackage(browser, checkout, files, work) {
  const anyPage = { "/": join(root, "LICENSE-MIT") };
  const { url, close } = await serve({ ...anyPage, ...checkout.packageFiles, ...files });
  const page = await browser.newPage();
  await page.goto(url);
  const result = await work(page, url);
  await page.close();
  close();
  return result;
}

/**
 * Runs in the browser.
 * @param {{ url: string, format: string, repeats: number, isBytes: boolean }} job
 */
async function timeSolving({ url, format, repeats, isBytes }) {
  const { default: init, solve } = await import(`${url}hanoi_lens.js`);
  const { plainSolve } = await import(`${url}baseline.js`);
  const text = await (await fetch(`${url}input`)).text();
  const source = isBytes ? new TextEncoder().encode(text) : text;
  await init();
  // On two cores, a renderer that is still starting up would be timed along with the call.
  await new Promise((resolve) => setTimeout(resolve, 500));

  /** @type {Set<string>} */
  const answers = new Set();
  /**
   * @param {number} times
   * @param {() => string | void} work
   */
  function mean(times, work) {
    const began = performance.now();
    for (let done = 0; done < times; done++) answers.add(work() ?? "");
    return (performance.now() - began) / times;
  }

  const first = mean(1, () => solve(source, format));
  // The optimising compiler works in the background, on what has proved hot so far.
  for (let pass = 0; pass < 3; pass++) {
    mean(repeats, () => solve(source, format));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const warm = mean(repeats, () => solve(source, format));
  const memory = new Uint8Array(new WebAssembly.Memory({ initial: 2048 }).buffer).fill(
    1,
    0,
    text.length,
  );
  const timings =
    typeof source === "string"
      ? {
          "wasm string first": first,
          "wasm string warm": warm,
          "wasm string warm auto": mean(repeats, () => solve(source)),
          "baseline copy": mean(repeats, () => void new TextEncoder().encodeInto(text, memory)),
          "baseline JS": mean(Math.ceil(repeats / 10), () => plainSolve(text, format)),
        }
      : { "wasm bytes first": first, "wasm bytes warm": warm };
  return { timings, answers: [...answers].filter(Boolean) };
}

/** @type {(browser: Browser, format: string, disks: number, isBytes: boolean) => Trial} */
const solving = (browser, format, disks, isBytes) => async (checkout) => {
  const files = {
    "/baseline.js": join(root, "bench/baseline.js"),
    "/input": inputFile(format, disks),
  };
  const repeats = Math.max(2, 1e7 / disks);
  const { timings, answers } = await withPackage(browser, checkout, files, (page, url) =>
    page.evaluate(timeSolving, { url, format, repeats, isBytes }),
  );
  assert.deepEqual(answers, [readFileSync(answerFile(format, disks), "utf8")]);
  for (const [name, milliseconds] of Object.entries(timings)) {
    checkout.record(`${name}, ${format} ${disks}`, milliseconds);
  }
};

/** @param {Browser} browser */
export const wasmCostTrials = (browser) =>
  FORMATS.flatMap((format) =>
    SIZES.flatMap((disks) =>
      [false, true].map((isBytes) => solving(browser, format, disks, isBytes)),
    ),
  );
