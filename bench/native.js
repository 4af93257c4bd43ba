// One round of costs on the command line, as whole processes, and of the library.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { hanoi, inputFile, library, scratch } from "./inputs.js";
import { record } from "./samples.js";

/**
 * Records a command's time under `name` and its memory under `name MB`, and returns its output.
 * @param {string} name
 * @param {string[]} command
 * @param {{ input?: string, keepsOutput?: boolean }} [options]
 */
export function launch(name, command, { input = devNull, keepsOutput = true } = {}) {
  const stdin = openSync(input, "r");
  const { stdout, stderr } = spawnSync(scratch("launch"), command, {
    stdio: [stdin, keepsOutput ? "pipe" : "ignore", "pipe"],
  });
  closeSync(stdin);
  const [milliseconds, kilobytes] = String(stderr).split(/\s/).slice(-2).map(Number);
  record(name, milliseconds);
  record(`${name} MB`, kilobytes / 1000);
  return { text: String(stdout), milliseconds, kilobytes };
}

/**
 * Returns the baseline's answer, which every other contender must match.
 * @param {string} format
 * @param {number} disks
 */
export function raceProcesses(format, disks) {
  const [key, input] = [`${format} ${disks}`, inputFile(format, disks)];
  const { text } = launch(`c++ ${key}`, [scratch("baseline"), format], { input });
  launch(`read ${key}`, [scratch("baseline"), "read"], { input });
  assert.equal(launch(`cli ${key}`, [hanoi, "solve", "--format", format], { input }).text, text);
  assert.equal(launch(`cli auto ${key}`, [hanoi, "solve"], { input }).text, text);
  return text;
}

export function measureLibrary() {
  const timings = JSON.parse(launch("library", [library]).text);
  for (const [name, milliseconds] of Object.entries(timings)) record(name, milliseconds);
}
