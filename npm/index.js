// The npm package, as `hanoi_lens.d.ts` declares it: checked arguments in, the core's results out.

import { exact, flag, integer, named, optional, source, string } from "./arguments.js";
import { core } from "./loader.js";

export { init as default, init, initSync } from "./loader.js";

/** @import * as Declared from "./hanoi_lens.js" */
/** @import { Walk } from "#package-core" */

const RULES = { rules: string, pegs: integer };
const ENDS = { start: string, goal: optional(string) };
const INPUT = { text: source, format: optional(string) };

/** @type {(...given: unknown[]) => string} */
export function solve(...given) {
  const { text, format, rules, pegs } = named(given, INPUT, RULES);
  return core().solve(text, format, rules, pegs);
}

/** @type {(...given: unknown[]) => Declared.Reading} */
export function read(...given) {
  const { text, format, rules, pegs } = named(given, INPUT, RULES);
  return core().read(text, format, rules, pegs);
}

/** @type {(...given: unknown[]) => Declared.Verdict} */
export function check(...given) {
  const { input, answer, format, rules, pegs, strict, requireMoves } = named(
    given,
    { input: source, answer: source, format: optional(string) },
    { ...RULES, strict: flag, requireMoves: flag },
  );
  return core().check(input, answer, format, rules, pegs, strict ?? false, requireMoves ?? false);
}

/** @type {(...given: unknown[]) => string} */
export function cost(...given) {
  const it = named(given, { ...ENDS, modulus: optional(exact) }, RULES);
  return core().cost(it.start, it.goal, it.modulus, it.rules, it.pegs);
}

/** @type {(...given: unknown[]) => string} */
export function generate(...given) {
  const it = named(given, { format: string, disks: exact, seed: exact }, RULES);
  return core().generate(it.format, it.disks, it.seed, it.rules, it.pegs);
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
  const puzzle = named(given, { start: string, goal: string, moves: exact }, RULES);
  const walk = startWalk({ ...puzzle, from: puzzle.moves });
  const state = walk.state();
  walk.free();
  return state;
}

/** @type {(walk: Walk, count: number) => Generator<Declared.Move, void, undefined>} */
function* follow(walk, count) {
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
  const stretch = named(given, ENDS, { ...RULES, from: exact, count: exact });
  const count = stretch.count === undefined ? Infinity : core().roughly(stretch.count);
  return follow(startWalk(stretch), count);
}

/** @implements {Declared.Cursor} */
export class Cursor {
  /** @type {Walk | undefined} */
  #held;

  /** @param {unknown[]} given */
  constructor(...given) {
    this.#held = startWalk(named(given, ENDS, RULES));
  }

  get #walk() {
    if (!this.#held) throw new TypeError("this Cursor has been freed");
    return this.#held;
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
    this.#walk.jump(exact(moves, "moves"));
  }

  free() {
    this.#held?.free();
    this.#held = undefined;
  }
}
