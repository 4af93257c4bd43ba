// The position in words: a sentence and the letters for the eye, and a live region for the ear.

import { isEditing } from "../frame.js";
import { changes, setText, within } from "./kit/dom.js";

/** @import { Draw, Frame } from "../types.js" */

/** Longer piles are more than anyone wants read aloud. */
const MOST_SPOKEN_DISKS = 12;

/** @param {Frame} frame */
function sentence(frame) {
  const { say, position } = frame;
  if (isEditing(frame)) return frame.mode === "start" ? say.editingStart : say.editingGoal;
  // Two long numbers would push the disk and its pegs out of sight.
  const short = (/** @type {string} */ number) =>
    /^[\d…]{16,}/.test(number) ? `${number.slice(0, 5)}…${number.slice(-6)}` : number;
  const { brief, length, lastMove } = position;
  if (lastMove) return say.atMove(short(brief), short(length), lastMove);
  return position.author === "solver" ? say.atStart(short(length)) : say.beforeOwnMoves;
}

/** @param {Frame} frame */
function piles({ ask, puzzle, say }) {
  if (puzzle.disks > MOST_SPOKEN_DISKS) return "";
  const { slabs } = ask.picture("current", MOST_SPOKEN_DISKS);
  /** @type {number[][]} */
  const disks = [[], [], []];
  for (let index = 0; index < slabs.length; index += 3) disks[slabs[index]].push(slabs[index + 1]);
  return disks.map((pile, peg) => say.pile(peg, pile)).join(" ");
}

/**
 * @param {HTMLElement} stage
 * @returns {Draw}
 */
export function mountAnnouncer(stage) {
  const [line, letters, live] = ["#sentence", "#state", "#announcer"].map((id) =>
    within(stage)(id),
  );
  const isNew = changes();
  return (frame) => {
    if (!isNew(frame.position, frame.playing, frame.mode, frame.say)) return;
    setText(line, sentence(frame));
    line.classList.toggle("long", frame.position.length.length > 7);
    setText(letters, frame.position.state);
    letters.classList.toggle("cut", frame.position.state.includes("…"));
    // During playback each move would interrupt the one before, so only the stop is spoken.
    if (!frame.playing) setText(live, `${sentence(frame)}. ${piles(frame)}`);
  };
}
