// Inputs with as many cases, or as many long numbers, as the limits allow.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { scratch } from "./inputs.js";
import { measure } from "./native.js";

/** @import { Trial } from "./checkout.js" */

const MAX_CASES = 100_000;

/** @type {(disks: number) => string} */
const pile = (disks) => Array.from({ length: disks }, (_, index) => disks - index).join(" ");
/** @type {(disks: number) => string} */
const twoRows = (disks) => `${disks}\n${"1 ".repeat(disks)}\n${"3 ".repeat(disks)}\n`;

/** The format, what a case is, its text, and how many fit. @type {[string, string, string, number][]} */
export const MANY_CASES = [
  ["uva-10254", "10^7 disks", "10000000\n", MAX_CASES],
  ["boj-9942", "10 disks", "10\n", MAX_CASES],
  ["hdu-2064", "1,000 disks", "1000\n", MAX_CASES],
  ["hdu-2064", "40,000 disks", "40000\n", 2500],
  ["hdu-2064", "10^6 disks", "1000000\n", 14],
  ["kattis-endoftheworld", "1,000 disks", "A^1000\n", MAX_CASES],
  ["kattis-endoftheworld", "10^7 disks", "A^10000000\n", 2],
  ["uva-254", "1,000 disks", `1000 ${"7".repeat(300)}\n`, MAX_CASES],
  ["uva-254", "10^7 disks", `10000000 ${"7".repeat(3e6)}\n`, 2],
  ["uva-10795", "300 disks", twoRows(300), MAX_CASES],
  ["uva-10795", "10^7 disks", twoRows(1e7), 2],
  ["hdu-1997", "300 disks", `300\n300 ${pile(300)}\n0\n0\n`, MAX_CASES],
];

/** @type {(format: string, size: string, cases: number) => string} */
export const casesName = (format, size, cases) => `${format}, ${cases} cases of ${size}`;

/** Each input is also run with half its cases, to show how the time grows. @returns {Trial[]} */
export const manyCaseTrials = () =>
  MANY_CASES.flatMap(([format, size, text, most]) =>
    [most / 2, most].map((cases) => (checkout) => {
      const input = scratch("cases.txt");
      writeFileSync(input, (format === "hdu-1997" ? `${cases}\n` : "") + text.repeat(cases));
      const command = [checkout.hanoi, "solve", "--format", format];
      const answer = measure(checkout, casesName(format, size, cases), command, { input });
      assert.equal(answer.split("\n").length - 1, cases);
    }),
  );
