// Costs on the command line, as whole processes, and in the library.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { FORMATS, SIZES, answerFile, inputFile, scratch } from "./inputs.js";

/** @import { Checkout, Trial } from "./checkout.js" */

/**
 * Runs a command, and gives its output, its time and its peak memory.
 * @param {string[]} command
 * @param {{ input?: string, keepsOutput?: boolean }} [options]
 */
export function launch(command, { input = devNull, keepsOutput = true } = {}) {
  const stdin = openSync(input, "r");
  const { stdout, stderr } = spawnSync(scratch("launch"), command, {
    stdio: [stdin, keepsOutput ? "pipe" : "ignore", "pipe"],
    maxBuffer: Infinity,
  });
  closeSync(stdin);
  const [milliseconds, kilobytes] = String(stderr).split(/\s/).slice(-2).map(Number);
  return { text: String(stdout), milliseconds, megabytes: (1024 * kilobytes) / 1e6 };
}

/**
 * Records a command's time under `name` and its memory under `name, MB`, and gives its output.
 * @param {Checkout} checkout
 * @param {string} name
 * @param {Parameters<typeof launch>} invocation
 */
export function measure(checkout, name, ...invocation) {
  const { text, milliseconds, megabytes } = launch(...invocation);
  checkout.record(name, milliseconds);
  checkout.record(`${name}, MB`, megabytes);
  return text;
}

/** @type {(format: string, disks: number) => Trial} */
const solving = (format, disks) => (checkout) => {
  /** @type {(name: string, command: string[]) => string} */
  const run = (name, command) =>
    measure(checkout, `${name}, ${format} ${disks}`, command, { input: inputFile(format, disks) });
  const answer = readFileSync(answerFile(format, disks), "utf8");
  run("baseline C++", [scratch("baseline"), format]);
  run("baseline read", [scratch("baseline"), "read"]);
  assert.equal(run("command", [checkout.hanoi, "solve", "--format", format]), answer);
  assert.equal(run("command auto", [checkout.hanoi, "solve"]), answer);
};

/** @type {Trial} */
function measureLibrary(checkout) {
  const timings = JSON.parse(launch([checkout.library]).text);
  for (const [name, time] of Object.entries(timings)) checkout.record(`library ${name}`, time);
}

export const costTrials = () => [
  measureLibrary,
  ...FORMATS.flatMap((format) => SIZES.map((disks) => solving(format, disks))),
];
