// The npm package's other jobs in Chromium, once warm: checking, all digits, and detection.

import { FORMATS, SMALL_SIZES, inputFile, scratch } from "./inputs.js";
import { withPackage } from "./wasm.js";

/** @import { Browser } from "playwright-core" */
/** @import { Trial } from "./checkout.js" */

/** @typedef {{ call: string, args: (string | undefined)[], input?: string, answer?: string }} Job */

/** `input` and `answer` are files, whose bytes come before the other arguments. @type {Record<string, Job>} */
export const PACKAGE_JOBS = {
  "Check 2^20 moves": {
    call: "check",
    input: scratch("tower-20.txt"),
    answer: scratch("tower-20.answer"),
    args: ["tower"],
  },
  "All digits at 10^6 disks": { call: "cost", args: ["A^1000000", "C"] },
};

/** @type {(format: string, disks: number, choice: string) => string} */
export const detectionName = (format, disks, choice) => `${format} at ${disks} disks, as ${choice}`;

/** @type {[string, Job][]} */
const DETECTIONS = FORMATS.flatMap((format) =>
  SMALL_SIZES.flatMap((disks) =>
    [format, "auto"].map((choice) => {
      const job = { call: "solve", input: inputFile(format, disks), args: [choice] };
      return /** @type {[string, Job]} */ ([detectionName(format, disks, choice), job]);
    }),
  ),
);

/**
 * Runs in the browser, and gives the mean time of a call.
 * @param {{ url: string, job: Job }} request
 */
async function timeJob({ url, job }) {
  const library = await import(`${url}hanoi_lens.js`);
  await library.default();
  /** @param {string} name */
  const bytes = async (name) => new Uint8Array(await (await fetch(url + name)).arrayBuffer());
  const files = await Promise.all(["input", "answer"].filter((name) => name in job).map(bytes));
  let mean = 0;
  // The earlier passes give the optimising compiler its work, and the pauses give it time.
  for (let pass = 0; pass < 3; pass++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const began = performance.now();
    let calls = 0;
    for (; performance.now() - began < 200; calls++) library[job.call](...files, ...job.args);
    mean = (performance.now() - began) / calls;
  }
  return mean;
}

/** @type {(browser: Browser) => Trial[]} */
export const packageTrials = (browser) =>
  [...Object.entries(PACKAGE_JOBS), ...DETECTIONS].map(([name, job]) => async (checkout) => {
    const files = { "/input": job.input ?? "", "/answer": job.answer ?? "" };
    const time = await withPackage(browser, checkout, files, (page, url) =>
      page.evaluate(timeJob, { url, job }),
    );
    checkout.record(`wasm: ${name}`, time);
  });
