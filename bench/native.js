// One round of the command line, as whole processes, and of the library.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { LIST_LENGTHS, TOWER, hanoi, inputFile, library, scratch } from "./inputs.js";
import { record } from "./samples.js";

const STREAMED_MOVES = 2 ** 23;

/**
 * Records a command's time under `name` and its memory under `name MB`, and returns its output.
 * @param {string} name
 * @param {string[]} command
 * @param {{ input?: string, keepsOutput?: boolean }} [options]
 */
function launch(name, command, { input = devNull, keepsOutput = true } = {}) {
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

export function measureMoves() {
  const stream = [hanoi, "moves", TOWER, "C", "--count", `${STREAMED_MOVES}`];
  record(
    "streamed",
    STREAMED_MOVES / launch("stream", stream, { keepsOutput: false }).milliseconds / 1000,
  );

  for (const moves of LIST_LENGTHS) {
    const list = scratch(`list-${moves}.txt`);
    const { text, kilobytes } = launch(`check ${moves}`, [
      hanoi,
      "check",
      scratch("tower.txt"),
      list,
    ]);
    assert.match(text, new RegExp(`^incomplete: ${2 ** TOWER.length - 1 - moves} more`));
    record(`check ${moves} over text`, (1024 * kilobytes) / statSync(list).size);
  }

  const wordy = [hanoi, "check", scratch("tower.txt"), scratch("list-wordy.txt")];
  assert.match(launch("check wordy", wordy).text, new RegExp(`after move ${LIST_LENGTHS[0]}`));

  const timings = JSON.parse(launch("library", [library]).text);
  for (const [name, milliseconds] of Object.entries(timings)) record(name, milliseconds);
}
