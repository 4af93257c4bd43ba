// Runs the benchmarks: `npm run bench -- [PART...] [--against FOLDER]`.
// Every trial runs once a round, so that a slow spell of the machine falls on all alike.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../scripts/browsers.js";
import { root, stop } from "../scripts/shell.js";
import { Checkout } from "./checkout.js";
import { printComparison } from "./comparison.js";
import { firstAnswerTrials } from "./first-answer.js";
import { freezeTrials } from "./freezes.js";
import { prepare } from "./inputs.js";
import { manyCaseTrials } from "./many-cases.js";
import { moveTrials } from "./moves.js";
import { costTrials } from "./native.js";
import { packageTrials } from "./package-jobs.js";
import { phaseTrials } from "./phases.js";
import { playbackTrials } from "./playback.js";
import * as report from "./report.js";
import { wasmCostTrials } from "./wasm.js";

/** @import { Browser } from "playwright-core" */
/** @import { Trial } from "./checkout.js" */

/**
 * @typedef {object} Part
 * @property {(browser: Browser) => Trial[]} trials
 * @property {(checkout: Checkout) => void} print
 * @property {boolean} [isOwnOnly] whether it measures what another checkout may not have
 */

/** @type {Record<string, Part>} */
const PARTS = {
  start: { trials: firstAnswerTrials, print: report.printFirstAnswer },
  costs: {
    trials: (browser) => [...costTrials(), ...wasmCostTrials(browser)],
    print: report.printCosts,
  },
  phases: { trials: phaseTrials, print: report.printPhases, isOwnOnly: true },
  package: { trials: packageTrials, print: report.printPackageJobs },
  cases: { trials: manyCaseTrials, print: report.printManyCases, isOwnOnly: true },
  moves: { trials: moveTrials, print: report.printMoves },
  freezes: { trials: freezeTrials, print: report.printFreezes },
  playback: { trials: playbackTrials, print: report.printPlayback },
};

const { values, positionals } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});
const names = Object.keys(PARTS);
const parts = (positionals.length > 0 ? positionals : names).map(
  (name) => PARTS[name] ?? stop(`The parts are ${names.join(", ")}.`),
);
const rounds = Number(process.env.ROUNDS ?? 5);
if (!Number.isInteger(rounds) || rounds < 1) stop("ROUNDS must be a whole number, 1 or more.");

const others = values.against === undefined ? [] : [new Checkout(values.against)];
prepare();
const own = new Checkout(root);
const browser = await launchChromium();
for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  for (const part of parts) {
    const checkouts = part.isOwnOnly ? [own] : [own, ...others];
    for (const [index, trial] of part.trials(browser).entries()) {
      // Whichever goes second finds the caches warm, so they take turns at that.
      const inOrder = (round + index) % 2 ? checkouts : checkouts.toReversed();
      for (const checkout of inOrder) await trial(checkout);
    }
  }
}
const machine = `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`;
await browser.close();

console.log(`\n${machine}. Medians of ${rounds} rounds, with quartiles.`);
for (const part of parts) part.print(own);
for (const other of others) printComparison(own, other);
