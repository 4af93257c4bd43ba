// What several modules work out from a frame.

import { DEFAULT_MODULUS } from "../base/constants.js";

/** @import { Position } from "#core" */
/** @import { State } from "../types.js" */
/** @import { Strings } from "../i18n/index.js" */

/**
 * The end that is being edited, if one is.
 * @param {State} state
 */
export const editedEndpoint = ({ doc: { mode } }) =>
  mode === "start" || mode === "goal" ? mode : undefined;

/**
 * What is wrong at this place: a move by hand that was refused or wasted, or a checked list's fault.
 * @param {State} state
 */
export function boardWarning({ notice, playhead, check: { verdict } }) {
  const isAtFault = playhead.author === "list" && playhead.ownMoves === verdict?.faultShowsAt;
  return notice ?? (isAtFault ? verdict : null);
}

/**
 * The place in a sentence, for the page and for its pictures.
 * @param {Position} playhead
 * @param {Strings} strings
 */
export function describeMove({ brief, length, lastMove, author }, strings) {
  // Two long numbers would push the disk and its pegs out of sight.
  const short = (/** @type {string} */ number) =>
    /^\d{16}/.test(number) ? `${number.slice(0, 5)}…${number.slice(-6)}` : number;
  if (lastMove) return strings.atMove(short(brief), short(length), lastMove);
  return author === "solver" ? strings.atStart(short(length)) : strings.beforeOwnMoves;
}

/**
 * The modulus of a solution's loop: the judge's, unless the user has chosen another.
 * @param {State} state
 */
export const loopModulus = ({ summary, remainder }) =>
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
