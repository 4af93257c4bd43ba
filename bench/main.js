// Every contender runs once a round, so that all of them meet the same moods of the machine.

import { cpus } from "node:os";
import { launchChromium } from "../scripts/browsers.js";
import { FORMATS, SIZES, prepare } from "./inputs.js";
import { measureMoves, raceProcesses } from "./native.js";
import { measurePage } from "./page.js";
import { report } from "./report.js";
import { raceInBrowser } from "./wasm.js";

const rounds = Number(process.env.ROUNDS ?? 7);

prepare();
const browser = await launchChromium();
for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  measureMoves();
  const races = FORMATS.flatMap((format) =>
    SIZES.map((disks) => ({ format, disks, answer: raceProcesses(format, disks) })),
  );
  for (const race of races) await raceInBrowser(browser, race);
  await measurePage(browser);
}
console.log(
  `\n${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}. Medians of ${rounds} rounds, with quartiles.`,
);
await browser.close();
report();
