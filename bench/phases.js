// Where the core's time goes, by the User Timing measures that it reports.

import { FORMATS, answerFile, inputFile, scratch } from "./inputs.js";
import { withPackage } from "./wasm.js";

/** @import { Browser } from "playwright-core" */
/** @import { Trial } from "./checkout.js" */

export const PHASES = ["read", "solve", "check"];

/** Each is read, solved, and checked against its right answer. */
export const PHASE_JOBS = [
  ...FORMATS.map((format) => ({
    name: `${format} at 10^6 disks`,
    format,
    files: { "/input": inputFile(format, 1e6), "/answer": answerFile(format, 1e6) },
  })),
  {
    name: "A tower of 20 and its moves",
    format: "tower",
    files: { "/input": scratch("tower-20.txt"), "/answer": scratch("tower-20.answer") },
  },
];

/**
 * Runs in the browser.
 * @param {{ url: string, format: string, phases: string[] }} job
 */
async function timePhases({ url, format, phases }) {
  const { default: init, check, solve } = await import(`${url}hanoi_lens.js`);
  /** @param {string} name */
  const bytes = async (name) => new Uint8Array(await (await fetch(url + name)).arrayBuffer());
  const [input, answer] = [await bytes("input"), await bytes("answer")];
  await init();

  const calls = [];
  for (let call = 0; call < 10; call++) {
    // The pause lets the process start up, and later lets the optimising compiler work.
    await new Promise((resolve) => setTimeout(resolve, call === 0 ? 500 : 100));
    performance.clearMeasures();
    solve(input, format);
    const { kind, text } = check(input, answer, format);
    if (kind !== "correct") throw new Error(text);
    calls.push(
      phases.map((phase) => {
        const [measure] = performance.getEntriesByName(`hanoi-lens:${phase}`);
        if (!measure) throw new Error(`The core reported no ${phase} phase`);
        return measure.duration;
      }),
    );
  }
  return { first: calls[0], warm: calls[calls.length - 1] };
}

/** @type {(browser: Browser) => Trial[]} */
export const phaseTrials = (browser) =>
  PHASE_JOBS.map(({ name, format, files }) => async (checkout) => {
    const timings = await withPackage(browser, checkout, files, (page, url) =>
      page.evaluate(timePhases, { url, format, phases: PHASES }),
    );
    for (const [call, durations] of Object.entries(timings)) {
      PHASES.forEach((phase, index) =>
        checkout.record(`${phase} ${call}, ${name}`, durations[index]),
      );
    }
  });
