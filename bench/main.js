// Every contender runs once a round, so that all of them meet the same moods of the machine.

import { cpus } from "node:os";
import { launchChromium } from "../scripts/browsers.js";
import { stop } from "../scripts/shell.js";
import { FORMATS, SIZES, prepare } from "./inputs.js";
import { measureFreezes } from "./freezes.js";
import { measureMoves } from "./moves.js";
import { measureLibrary, raceProcesses } from "./native.js";
import { measurePage } from "./page.js";
import { REPORTS } from "./report.js";
import { raceInBrowser } from "./wasm.js";

const PARTS = {
  async costs() {
    measureLibrary();
    const races = FORMATS.flatMap((format) =>
      SIZES.map((disks) => ({ format, disks, answer: raceProcesses(format, disks) })),
    );
    for (const race of races) await raceInBrowser(browser, race);
  },
  moves: measureMoves,
  freezes: () => measureFreezes(browser),
  playback: () => measurePage(browser),
};

const rounds = Number(process.env.ROUNDS ?? 5);
const all = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));
const named = process.argv.slice(2);
const chosen = all.filter((part) => named.length === 0 || named.includes(part));
if (chosen.length < named.length) stop(`The parts are ${all.join(", ")}.`);

prepare();
const browser = await launchChromium();
for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  for (const part of chosen) await PARTS[part]();
}
console.log(
  `\n${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}. Medians of ${rounds} rounds, with quartiles.`,
);
await browser.close();
for (const part of chosen) REPORTS[part]();
