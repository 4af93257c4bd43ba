// The npm package, as `hanoi_lens.d.ts` declares it: checked arguments in, the core's results out.

import {
  boolean,
  checkArguments,
  exactNumber,
  integer,
  names,
  optional,
  string,
  textOrBytes,
} from "./arguments.js";
import { core } from "./loader.js";

export { init as default, init, initSync } from "./loader.js";

/** @import * as Declared from "./hanoi_lens.js" */
/** @import { Walk } from "#package-core" */

const RULES = { rules: string, pegs: integer };
const START_AND_GOAL = { start: string, goal: optional(string) };
const INPUT = { text: textOrBytes, format: optional(string) };

/** @type {(...given: unknown[]) => string} */
export function solve(...given) {
  const { text, format, rules, pegs } = checkArguments(given, INPUT, RULES);
  return core().solve(text, format, rules, pegs);
}

/** @type {(...given: unknown[]) => Declared.Reading} */
export function read(...given) {
  const { text, format, rules, pegs } = checkArguments(given, INPUT, RULES);
  return core().read(text, format, rules, pegs);
}

/** @type {(...given: unknown[]) => Declared.Verdict} */
export function check(...given) {
  const args = checkArguments(
    given,
    { input: textOrBytes, answer: textOrBytes, format: optional(string) },
    { ...RULES, strict: boolean, requireMoves: boolean, pattern: string, pegNames: names },
  );
  return core().check(
    args.input,
    args.answer,
    args.format,
    args.rules,
    args.pegs,
    args.strict ?? false,
    args.requireMoves ?? false,
    args.pattern,
    args.pegNames ?? [],
  );
}

/** @type {(...given: unknown[]) => string} */
export function cost(...given) {
  const args = checkArguments(given, { ...START_AND_GOAL, modulus: optional(exactNumber) }, RULES);
  return core().cost(args.start, args.goal, args.modulus, args.rules, args.pegs);
}

/** @type {(...given: unknown[]) => string} */
export function generate(...given) {
  const args = checkArguments(
    given,
    { format: string, disks: exactNumber, seed: exactNumber },
    RULES,
  );
  return core().generate(args.format, args.disks, args.seed, args.rules, args.pegs);
}

/** @returns {Declared.Format[]} */
export const formats = () => core().formats();

/** @param {Declared.Rules & { start: string, goal?: string, from?: string }} puzzle */
function startWalk({ start, goal, from, rules, pegs }) {
  return new (core().Walk)(start, goal, from ?? "0", rules, pegs);
}

/**
 * A move crosses as one number, which is many times quicker than as an object.
 * @param {number | undefined} packed
 * @returns {Declared.Move | undefined}
 */
function unpack(packed) {
  if (packed === undefined) return undefined;
  return { disk: packed >> 6, from: "ABCDEFGH"[(packed >> 3) & 7], to: "ABCDEFGH"[packed & 7] };
}

/** @type {(...given: unknown[]) => string} */
export function stateAt(...given) {
  const puzzle = checkArguments(given, { start: string, goal: string, moves: exactNumber }, RULES);
  const walk = startWalk({ ...puzzle, from: puzzle.moves });
  const state = walk.state();
  walk.free();
  return state;
}

/** @type {(walk: Walk, count: number) => Generator<Declared.Move, void, undefined>} */
function* movesOf(walk, count) {
  try {
    for (let move; count-- > 0 && (move = unpack(walk.forward()));) yield move;
  } finally {
    walk.free();
  }
}

/**
 * Not itself a generator, so that bad input throws at the call rather than at the first move.
 * @param {unknown[]} given
 */
export function moves(...given) {
  const args = checkArguments(given, START_AND_GOAL, {
    ...RULES,
    from: exactNumber,
    count: exactNumber,
  });
  const count = args.count === undefined ? Infinity : core().roughly(args.count);
  return movesOf(startWalk(args), count);
}

/** @implements {Declared.Cursor} */
export class Cursor {
  /** @type {Walk | undefined} */
  #walkUnlessFreed;

  /** @param {unknown[]} given */
  constructor(...given) {
    this.#walkUnlessFreed = startWalk(checkArguments(given, START_AND_GOAL, RULES));
  }

  get #walk() {
    if (!this.#walkUnlessFreed) throw new TypeError("this Cursor has been freed");
    return this.#walkUnlessFreed;
  }

  get length() {
    return this.#walk.length();
  }

  get position() {
    return this.#walk.position();
  }

  get state() {
    return this.#walk.state();
  }

  forward() {
    return unpack(this.#walk.forward());
  }

  back() {
    return unpack(this.#walk.back());
  }

  /** @param {unknown} moves */
  jump(moves) {
    this.#walk.jump(exactNumber(moves, "moves"));
  }

  free() {
    this.#walkUnlessFreed?.free();
    this.#walkUnlessFreed = undefined;
  }
}
