// Values that several modules work out from the state.

import { DEFAULT_MODULUS } from "../base/constants.js";

/** @import { Playhead } from "#core" */
/** @import { Strings } from "../i18n/index.js" */
/** @import { State } from "../types.js" */

/**
 * Which of the start and the goal is being edited, if either is.
 * @param {State} state
 */
export const editedEndpoint = ({ doc: { mode } }) =>
  mode === "start" || mode === "goal" ? mode : undefined;

/**
 * What is wrong at this move: a refused or wasted move by hand, or the fault of a checked list.
 * @param {State} state
 */
export function boardWarning({ notice, playhead, check: { verdict } }) {
  const isAtFault = playhead.source === "list" && playhead.ownMoves === verdict?.faultShowsAt;
  return notice ?? (isAtFault ? verdict : null);
}

/**
 * The current move as a sentence, for the page and for its pictures.
 * @param {Playhead} playhead
 * @param {Strings} strings
 */
export function describeMove({ shortLabel, length, lastMove, source }, strings) {
  // Two long numbers would push the disk and its pegs out of sight.
  const short = (/** @type {string} */ number) =>
    /^\d{16}/.test(number) ? `${number.slice(0, 5)}…${number.slice(-6)}` : number;
  if (lastMove) return strings.atMove(short(shortLabel), short(length), lastMove);
  return source === "solver" ? strings.atStart(short(length)) : strings.beforeOwnMoves;
}

/**
 * The modulus for the running sums in the cost table: the judge's, unless the user has chosen
 * another.
 * @param {State} state
 */
export const tableModulus = ({ summary, remainder }) =>
  remainder.modulus === DEFAULT_MODULUS ? (summary.modulus ?? DEFAULT_MODULUS) : remainder.modulus;

/**
 * The rules that the menus show: those of the puzzle, which may be a judge's own, or those that the
 * user chose if the input has not been read.
 * @param {State} state
 */
export function rulesInForce({ inputState, currentCase, doc }) {
  const { rules, pegs } = inputState === "ready" ? currentCase : doc.input;
  return { rules, pegs };
}
