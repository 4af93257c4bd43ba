// Listing and checking moves, and the other rules' solvers, as whole processes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LIST_LENGTHS, TOWER, scratch } from "./inputs.js";
import { launch, measure } from "./native.js";

/** @import { Trial } from "./checkout.js" */

export const STREAMED_MOVES = 2 ** 28;

/** An argument that the command reads from a file. @param {string} name */
const from = (name) => `@${scratch(name)}`;

/** Each solver at its limit: its flags, its start and its goal. */
export const SOLVERS = {
  "Adjacent, 10^6 disks, any to any": [
    "--rules=adjacent",
    from("adjacent-start"),
    from("adjacent-goal"),
  ],
  "Cyclic, 10^4 disks, any to any": ["--rules=cyclic", from("cyclic-start"), from("cyclic-goal")],
  "Four pegs, a tower of 10^7": ["--pegs=4", "A^10000000", "D"],
  "Eight pegs, a tower of 10^7": ["--pegs=8", "A^10000000", "H"],
  "Search, 11 disks on four pegs": ["--pegs=4", "ABCDABCDABC", "DDCCBBAADCB"],
  "Search, 7 disks on eight pegs": ["--pegs=8", "ABCDEFG", "HHGFEDA"],
};

/** @type {Trial} */
function printTower(checkout) {
  const input = scratch("tower-20.txt");
  const command = [checkout.hanoi, "solve", "--format", "tower"];
  const toNull = { input, keepsOutput: false };
  measure(checkout, "baseline print", [scratch("moves"), "print"], toNull);
  measure(checkout, "command print", command, toNull);
  assert.ok(launch(command, { input }).text === readFileSync(scratch("tower-20.answer"), "utf8"));
}

/** @type {Trial} */
function checkTower(checkout) {
  const tower = scratch("tower-20.txt");
  const list = { input: scratch("tower-20.answer") };
  assert.equal(
    measure(checkout, "baseline check", [scratch("moves"), "check", tower], list),
    "correct\n",
  );
  assert.equal(
    measure(checkout, "command check", [checkout.hanoi, "check", tower, "-"], list),
    `correct: a shortest list, of length ${2 ** 20 - 1}\n`,
  );
}

/** The whole list must be compared with the program that prints it. @type {Trial} */
function checkFaultyTower(checkout) {
  const command = [checkout.hanoi, "check", scratch("tower-20.txt"), scratch("tower-20.faulty")];
  assert.match(measure(checkout, "check faulty", command), /^illegal move/);
}

/**
 * From the middle of the way between two random states. Nearly every line has six bytes.
 * @type {Trial}
 */
function streamMoves(checkout) {
  const ends = [from("cyclic-start"), from("cyclic-goal")];
  const range = ["--from", "37.1%", "--count", `${STREAMED_MOVES}`];
  const toNull = { keepsOutput: false };
  measure(checkout, "command stream", [checkout.hanoi, "moves", ...ends, ...range], toNull);
  measure(checkout, "baseline copy", [scratch("moves"), "copy", `${6 * STREAMED_MOVES}`], toNull);
}

/** @type {(style: string, moves: number) => Trial} */
const checkList = (style, moves) => (checkout) => {
  const command = [checkout.hanoi, "check", scratch("tower.txt"), scratch(`${style}-${moves}.txt`)];
  const verdict = measure(checkout, `check ${style} ${moves}`, command);
  const listed = style === "numbered" ? moves / 2 : moves;
  assert.match(verdict, new RegExp(`^incomplete: ${2 ** TOWER.length - 1 - listed} more`));
};

/** @type {(name: string, puzzle: string[]) => Trial} */
const runSolver = (name, puzzle) => (checkout) => {
  const { hanoi } = checkout;
  const cost = measure(checkout, `remainder: ${name}`, [hanoi, "cost", ...puzzle, "--mod=1e9+7"]);
  assert.match(cost, /^\d+\n$/);
  measure(checkout, `jump: ${name}`, [hanoi, "at", ...puzzle, "37.1%"], { keepsOutput: false });
};

export const moveTrials = () => [
  printTower,
  checkTower,
  checkFaultyTower,
  streamMoves,
  checkList("wordy", LIST_LENGTHS[0]),
  ...LIST_LENGTHS.flatMap((moves) => [checkList("terse", moves), checkList("numbered", moves)]),
  ...Object.entries(SOLVERS).map(([name, puzzle]) => runSolver(name, puzzle)),
];
