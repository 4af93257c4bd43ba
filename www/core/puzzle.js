// The only importer of the compiled core.

import init, { OpenPuzzle, open } from "#core";

/** @import { Failure, Place, Spot } from "#core" */
/** @import { Input } from "../types.js" */

export { allDigits, catalogue, evaluate, generate, recode } from "#core";

/** @param {WebAssembly.Module} module */
export async function start(module) {
  await init({ module_or_path: module });
}

/** Texts of up to this many bytes are read on the page's own thread: a million disks, in any format. */
export const QUICK_BYTES = 8e6;

/**
 * Nothing if it would take long and there is nobody to `report` to. The caller frees the puzzle.
 * @param {Uint8Array} bytes
 * @param {Omit<Input, "text">} input
 * @param {(share: number) => void} [report]
 */
export const openText = (bytes, { format, formatOverride, rules, pegs }, report) =>
  report || bytes.length <= QUICK_BYTES
    ? open(bytes, format, formatOverride, rules, pegs, report)
    : undefined;

export const unpack = OpenPuzzle.unpack;

/**
 * Takes a puzzle back to a place that it, or an earlier opening of it, gave. It returns false if a
 * worker must first prepare the jump to the place's departure.
 * @param {OpenPuzzle} puzzle
 * @param {Place} bookmark
 * @param {Uint32Array} [listed] the legal moves of the answer being checked
 */
export function returnTo(puzzle, { author, departure, spot, origin, moves }, listed) {
  /** @param {Spot} spot */
  const goTo = ({ label, exact, steps }) => puzzle.goTo(label, exact, steps);
  puzzle.followSolver();
  if (!goTo(departure)) return false;
  if (author === "hand") puzzle.takeUp(origin, moves ?? "");
  else if (author === "list" && listed) puzzle.playList(listed);
  else return true;
  if (spot) goTo(spot);
  return true;
}

/**
 * What the core found wrong with an input. Anything else that was thrown is a bug, and goes on.
 * @param {unknown} thrown
 * @returns {Failure}
 */
export function failureOf(thrown) {
  if (thrown instanceof Object && "words" in thrown) return /** @type {Failure} */ (thrown);
  throw thrown;
}
