// One round of listing and checking moves, and of the other rules' solvers, as whole processes.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { LIST_LENGTHS, TOWER, hanoi, scratch } from "./inputs.js";
import { launch } from "./native.js";
import { record } from "./samples.js";

const STREAMED_MOVES = 2 ** 28;

/** Each solver at its limit: its flags, its start and its goal. */
export const SOLVERS = {
  "Adjacent, 10^6 disks, any to any": ["--rules=adjacent", "@adjacent-start", "@adjacent-goal"],
  "Cyclic, 10^4 disks, any to any": ["--rules=cyclic", "@cyclic-start", "@cyclic-goal"],
  "Four pegs, a tower of 10^7": ["--pegs=4", "A^10000000", "D"],
  "Eight pegs, a tower of 10^7": ["--pegs=8", "A^10000000", "H"],
  "Search, 11 disks on four pegs": ["--pegs=4", "ABCDABCDABC", "DDCCBBAADCB"],
  "Search, 7 disks on eight pegs": ["--pegs=8", "ABCDEFG", "HHGFEDA"],
};

function raceOnTheTower() {
  const [baseline, input, output] = ["moves", "tower-20.txt", "tower-20.out"].map(scratch);
  const toNull = { input, keepsOutput: false };
  launch("c++ print", [baseline, "print"], toNull);
  launch("cli print", [hanoi, "solve", "--format", "tower"], toNull);
  assert.ok(readFileSync(output).equals(readFileSync(scratch("tower-20.expected"))));
  assert.equal(
    launch("c++ check", [baseline, "check", input], { input: output }).text,
    "correct\n",
  );
  const { text } = launch("cli check", [hanoi, "check", input, "-"], { input: output });
  assert.equal(text, `correct: a shortest list, of length ${2 ** 20 - 1}\n`);
}

/** From the middle of the way between two random states. Nearly every line has six bytes. */
function measureStream() {
  const ends = ["start", "goal"].map((end) => `@${scratch(`cyclic-${end}`)}`);
  const command = [hanoi, "moves", ...ends, "--from", "37.1%", "--count", `${STREAMED_MOVES}`];
  const { milliseconds } = launch("stream", command, { keepsOutput: false });
  record("streamed", STREAMED_MOVES / milliseconds / 1000);
  launch("copy", [scratch("moves"), "copy", `${6 * STREAMED_MOVES}`], { keepsOutput: false });
}

function measureChecks() {
  for (const style of ["terse", "wordy", "numbered"]) {
    for (const moves of style === "wordy" ? LIST_LENGTHS.slice(0, 1) : LIST_LENGTHS) {
      const [name, list] = [`check ${style} ${moves}`, scratch(`${style}-${moves}.txt`)];
      const { text, kilobytes } = launch(name, [hanoi, "check", scratch("tower.txt"), list]);
      const listed = style === "numbered" ? moves / 2 : moves;
      assert.match(text, new RegExp(`^incomplete: ${2 ** TOWER.length - 1 - listed} more`));
      record(`${name} over text`, (1024 * kilobytes) / statSync(list).size);
    }
  }
}

export function measureMoves() {
  raceOnTheTower();
  measureStream();
  measureChecks();
  for (const [name, given] of Object.entries(SOLVERS)) {
    const puzzle = given.map((argument) =>
      argument.replace(/^@(.*)/, (_, file) => `@${scratch(file)}`),
    );
    assert.match(
      launch(`remainder ${name}`, [hanoi, "cost", ...puzzle, "--mod=1e9+7"]).text,
      /^\d+\n$/,
    );
    launch(`jump ${name}`, [hanoi, "at", ...puzzle, "37.1%"], { keepsOutput: false });
  }
}
