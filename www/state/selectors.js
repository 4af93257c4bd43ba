// What several modules work out from a frame.

import { DEFAULT_MODULUS } from "../base/constants.js";

/** @import { Position } from "#core" */
/** @import { Frame } from "../types.js" */
/** @import { Phrases } from "../i18n/index.js" */

/**
 * The end that is being edited, if one is.
 * @param {Frame} frame
 */
export const editedEnd = ({ work: { mode } }) =>
  mode === "start" || mode === "goal" ? mode : undefined;

/**
 * What is wrong at this place: a move by hand that was refused or wasted, or a checked list's fault.
 * @param {Frame} frame
 */
export function complaint({ notice, position, check: { verdict } }) {
  const isAtFault = position.author === "list" && position.ownMoves === verdict?.faultShowsAt;
  return notice ?? (isAtFault ? verdict : null);
}

/**
 * The place in a sentence, for the page and for its pictures.
 * @param {Position} position
 * @param {Phrases} say
 */
export function caption({ brief, length, lastMove, author }, say) {
  // Two long numbers would push the disk and its pegs out of sight.
  const short = (/** @type {string} */ number) =>
    /^\d{16}/.test(number) ? `${number.slice(0, 5)}…${number.slice(-6)}` : number;
  if (lastMove) return say.atMove(short(brief), short(length), lastMove);
  return author === "solver" ? say.atStart(short(length)) : say.beforeOwnMoves;
}

/**
 * The modulus of a solution's loop: the judge's, unless the user has chosen another.
 * @param {Frame} frame
 */
export const loopModulus = ({ summary, remainder }) =>
  remainder.modulus === DEFAULT_MODULUS ? (summary.modulus ?? DEFAULT_MODULUS) : remainder.modulus;
