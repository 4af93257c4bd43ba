// One round of the npm package in Chromium, from a string or from bytes to the answer.

import assert from "node:assert/strict";
import { join } from "node:path";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { inputFile } from "./inputs.js";
import { record } from "./samples.js";

/**
 * Runs in the browser.
 * @param {{ url: string, format: string, repeats: number, isBytes: boolean }} job
 */
async function contend({ url, format, repeats, isBytes }) {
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
          first,
          warm,
          "warm auto": mean(repeats, () => solve(source)),
          copy: mean(repeats, () => void new TextEncoder().encodeInto(text, memory)),
          js: mean(Math.ceil(repeats / 10), () => plainSolve(text, format)),
        }
      : { "first bytes": first, "warm bytes": warm };
  return { timings, answers: [...answers].filter(Boolean) };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {{ format: string, disks: number, answer: string }} race
 */
export async function raceInBrowser(browser, { format, disks, answer }) {
  const { url, close } = await serve({
    "/": join(root, "LICENSE-MIT"),
    "/hanoi_lens.js": join(root, "pkg/hanoi_lens.js"),
    "/hanoi_lens_bg.wasm": join(root, "pkg/hanoi_lens_bg.wasm"),
    "/baseline.js": join(root, "bench/baseline.js"),
    "/input": inputFile(format, disks),
  });
  for (const isBytes of [false, true]) {
    // A new context has a new process and no cached code, so its first call is a true first.
    const page = await browser.newPage();
    await page.goto(url);
    const repeats = Math.max(2, 1e7 / disks);
    const { timings, answers } = await page.evaluate(contend, { url, format, repeats, isBytes });
    await page.close();
    assert.deepEqual(answers, [answer]);
    for (const [name, milliseconds] of Object.entries(timings))
      record(`${name} ${format} ${disks}`, milliseconds);
  }
  close();
}
