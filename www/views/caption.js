// The position in words: a sentence and the letters for the eye, and a live region for the ear.

import { caption, editedEnd } from "../state/selectors.js";
import { ROWS } from "../picture/layout.js";
import { changes } from "../base/change-detector.js";
import { setText, within } from "./shared/dom.js";

/** @import { Draw, Frame } from "../types.js" */

/** Longer piles are more than anyone wants read aloud. */
const MOST_SPOKEN_DISKS = 12;

/** @param {Frame} frame */
function sentence(frame) {
  const { say, position, film } = frame;
  const end = editedEnd(frame);
  if (film) return say.skipping(film.shots[film.index].left);
  return end ? say.editing[end] : caption(position, say);
}

/** @param {Frame} frame */
function piles({ ask, puzzle, say }) {
  if (puzzle.disks > MOST_SPOKEN_DISKS) return "";
  const { slabs } = ask.picture("current", ROWS);
  /** @type {number[][]} */
  const disks = Array.from({ length: puzzle.pegs }, () => []);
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
    if (!isNew(frame.position, frame.playing, frame.work.mode, frame.film?.index, frame.say))
      return;
    setText(line, sentence(frame));
    line.classList.toggle("long", frame.position.length.length > 7);
    setText(letters, frame.position.state);
    // During playback each move would interrupt the one before, so only the stop is spoken.
    if (!frame.playing && !frame.film) setText(live, `${sentence(frame)}. ${piles(frame)}`);
  };
}
