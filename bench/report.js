// The benchmark's tables, in Markdown.

import { FREEZES } from "./freezes.js";
import { SOLVERS } from "./moves.js";
import { FORMATS, LIST_LENGTHS, SIZES } from "./inputs.js";
import { PANELS, SPEEDS } from "./page.js";
import { figure, printTable, quantile, ratios, recorded, rounded } from "./samples.js";

const CONTENDERS = {
  cli: "Command line",
  "warm bytes": "Wasm from bytes, warm",
  "first bytes": "First call",
  warm: "Wasm from a string, warm",
  first: "First call",
  js: "Plain JS",
  read: "Floor: read the file",
  copy: "Floor: copy into wasm",
};

/** @param {number} disks */
const power = (disks) => `10^${Math.log10(disks)}`;
/** @type {(name: string, unit: string) => string} */
const median = (name, unit) => `${rounded(quantile(recorded(name)))} ${unit}`;

function printRaces() {
  const rows = FORMATS.flatMap((format) =>
    SIZES.map((disks) => {
      const key = `${format} ${disks}`;
      const speeds = Object.keys(CONTENDERS).map((name) =>
        figure(ratios(`c++ ${key}`, `${name} ${key}`), "×"),
      );
      return [`${format}, ${power(disks)}`, median(`c++ ${key}`, "ms"), ...speeds];
    }),
  );
  printTable([["Speed over the C++", "C++", ...Object.values(CONTENDERS)], ...rows]);
}

function printScaling() {
  /** @type {(label: string, name: (disks: number) => string, unit: string, scale?: number) => string[]} */
  const row = (label, name, unit, scale = 1) => [
    label,
    ...SIZES.map((disks) => `${rounded(scale * quantile(recorded(name(disks))))} ${unit}`),
    figure(ratios(name(1e7), name(1e6)), "×"),
  ];
  printTable([
    ["Growth", ...SIZES.map(power), "10^7 over 10^6"],
    ...FORMATS.flatMap((format) => [
      row(`${format}: command line`, (disks) => `cli ${format} ${disks}`, "ms"),
      row(`${format}: its peak memory`, (disks) => `cli ${format} ${disks} MB`, "MB"),
      row(`${format}: the C++'s peak memory`, (disks) => `c++ ${format} ${disks} MB`, "MB"),
      row(`${format}: wasm, warm`, (disks) => `warm ${format} ${disks}`, "ms"),
    ]),
    row("Jump to a move", (disks) => `jump ${disks}`, "ms"),
    row("One step", (disks) => `step ${disks}`, "ns", 1e6),
  ]);
}

function printMoves() {
  const [short, long] = LIST_LENGTHS;
  /** @type {(job: string) => string[]} */
  const race = (job) => [
    median(`cli ${job}`, "ms"),
    `${figure(ratios(`c++ ${job}`, `cli ${job}`), "×")} the C++'s speed`,
  ];
  /** @type {(style: string) => string[]} */
  const growth = (style) => [
    median(`check ${style} ${short}`, "ms"),
    `ten times as many take ${figure(ratios(`check ${style} ${long}`, `check ${style} ${short}`), "×")} as long, in ${median(`check ${style} ${long} over text`, "times")} the text's memory`,
  ];
  printTable([
    ["Moves, whole process", "Time", "Against"],
    ["`hanoi solve`, a tower of 20", ...race("print")],
    ["`hanoi check` of that output", ...race("check")],
    [
      "`hanoi moves`, 2^28 from 37.1% of a random puzzle",
      figure(recorded("streamed"), " million a second"),
      `${figure(ratios("copy", "stream"), "×")} the speed of copying as many bytes`,
    ],
    [
      "Checking 2^20 moves written as sentences",
      median(`check wordy ${short}`, "ms"),
      `${figure(ratios("c++ check", `check wordy ${short}`), "×")} the speed of the C++ on its bare pairs`,
    ],
    ["Checking 2^20 moves written as `1 A C`", ...growth("terse")],
    ["Checking 2^19 numbered moves, no two lines alike", ...growth("numbered")],
  ]);
  printTable([
    ["Solver, whole process", "Remainder", "Jump to 37.1%", "Peak memory"],
    ...Object.keys(SOLVERS).map((name) => [
      name,
      median(`remainder ${name}`, "ms"),
      median(`jump ${name}`, "ms"),
      median(`jump ${name} MB`, "MB"),
    ]),
  ]);
}

function printFreezes() {
  const rows = Object.keys(FREEZES).map((name) => [
    name,
    figure(recorded(`freeze ${name}`), " ms"),
  ]);
  printTable([["On the page", "Longest gap between frames"], ...rows]);
}

function printPlayback() {
  const frameRates = PANELS.flatMap((panel) =>
    Object.keys(SPEEDS).map((speed) => [
      `Frame rate at 10^7 disks over 12: ${panel} panel, ${speed}`,
      figure(ratios(`fps ${panel} ${speed} ${1e7}`, `fps ${panel} ${speed} 12`), "×"),
    ]),
  );
  printTable([
    ["Playback and memory", "Result"],
    ...frameRates,
    ["Wasm memory after 5 loads of 10^6 disks", median("memory after 5", "MB")],
    ["After 50 loads, over that", figure(ratios("memory after 50", "memory after 5"), "×")],
  ]);
}

function printCosts() {
  printRaces();
  printScaling();
  printTable([
    ["Measure", "Result"],
    ...FORMATS.flatMap((format) =>
      Object.entries({ cli: "command line", warm: "wasm" }).map(([name, label]) => [
        `Time with \`auto\` over \`${format}\` at 10^6: ${label}`,
        figure(ratios(`${name} auto ${format} ${1e6}`, `${name} ${format} ${1e6}`), "×"),
      ]),
    ),
    ["One step at 10^7 disks over one at 12", figure(ratios(`step ${1e7}`, "step 12"), "×")],
  ]);
}

export const REPORTS = {
  costs: printCosts,
  moves: printMoves,
  freezes: printFreezes,
  playback: printPlayback,
};
