// The benchmark's tables, in Markdown.

import { FORMATS, LIST_LENGTHS, SIZES } from "./inputs.js";
import { PANELS, SPEEDS } from "./page.js";
import { figure, printTable, quantile, ratios, recorded, rounded } from "./samples.js";

const CONTENDERS = {
  cli: "Command line",
  warm: "Wasm, warm",
  first: "Wasm, first call",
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

function printTheRest() {
  const [short, long] = LIST_LENGTHS;
  const frameRates = PANELS.flatMap((panel) =>
    Object.keys(SPEEDS).map((speed) => [
      `Frame rate at 10^7 disks over 12: ${panel} panel, ${speed}`,
      figure(ratios(`fps ${panel} ${speed} ${1e7}`, `fps ${panel} ${speed} 12`), "×"),
    ]),
  );
  printTable([
    ["Measure", "Result"],
    ...FORMATS.flatMap((format) =>
      Object.entries({ cli: "command line", warm: "wasm" }).map(([name, label]) => [
        `Time with \`auto\` over \`${format}\` at 10^6: ${label}`,
        figure(ratios(`${name} auto ${format} ${1e6}`, `${name} ${format} ${1e6}`), "×"),
      ]),
    ),
    ["One step at 10^7 disks over one at 12", figure(ratios(`step ${1e7}`, "step 12"), "×")],
    ["Moves streamed a second", figure(recorded("streamed"), " million")],
    ["Checking 2^20 moves written as sentences", figure(recorded("check wordy"), " ms")],
    ["Checking 2^20 moves written as `1 A C`", figure(recorded(`check ${short}`), " ms")],
    ["Its peak memory over the text's size", figure(recorded(`check ${short} over text`), "×")],
    [
      "Checking ten times as many, over that",
      figure(ratios(`check ${long}`, `check ${short}`), "×"),
    ],
    ...frameRates,
    ...FORMATS.flatMap((format) => [
      [
        `Longest freeze on pasting 10^6 disks: ${format}`,
        figure(recorded(`freeze ${format}`), " ms"),
      ],
      ["The same, one value a line", figure(recorded(`freeze ${format} column`), " ms")],
    ]),
    ["Wasm memory after 5 loads of 10^6 disks", median("memory after 5", "MB")],
    ["After 50 loads, over that", figure(ratios("memory after 50", "memory after 5"), "×")],
  ]);
}

export function report() {
  printRaces();
  printScaling();
  printTheRest();
}
