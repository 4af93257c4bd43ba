// What several modules work out from a frame.

/** @import { Frame } from "./types.js" */

/** @param {Frame} frame */
export const isEditing = ({ mode }) => mode === "start" || mode === "goal";

/**
 * What is wrong at this place: a move by hand that was refused or wasted, or a checked list's fault.
 * @param {Frame} frame
 */
export function complaint({ notice, position, check: { verdict } }) {
  if (notice || position.author !== "list" || !verdict?.faultyMove) return notice;
  const faultShowsAt = verdict.faultyMove - (verdict.kind === "illegal" ? 1 : 0);
  return position.ownMoves === faultShowsAt ? verdict : null;
}
