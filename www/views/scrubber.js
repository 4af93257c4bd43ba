// The scrubber, with marks where the largest disks move.

import { changeDetector } from "../base/change-detector.js";
import { make, within } from "./shared/dom.js";

/** @import { Mark } from "#core" */
/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Strings } from "../i18n/index.js" */
/** @import { Draw } from "../types.js" */

/** The fraction of the scrubber that one character of a label takes on a phone. */
const ROOM_PER_CHARACTER = 0.021;

/** @type {(marks: Mark[], strings: Strings) => HTMLElement[]} */
function ticks(marks, strings) {
  const byDisk = marks.toSorted((a, b) => b.disk - a.disk);
  /** @type {number[]} */
  const labelled = [];
  return byDisk.map(({ fraction, disk }) => {
    const rank = byDisk[0].disk - disk;
    const label = strings.mark(disk);
    const room = ROOM_PER_CHARACTER * (label.length + 1);
    const isClear =
      Math.min(fraction, 1 - fraction) > room / 2.5 &&
      labelled.every((other) => Math.abs(other - fraction) > room);
    const hasLabel = rank < 3 && isClear;
    if (hasLabel) labelled.push(fraction);
    const tick = make("span", {}, hasLabel ? label : "");
    tick.style.setProperty("--fraction", String(fraction));
    tick.style.setProperty("--rank", String(rank));
    return tick;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountScrubber(element, jumper) {
  const scrubber = within(element)("#scrubber", HTMLInputElement);
  const marks = within(element)("#marks");
  const needsMarks = changeDetector();
  const hasMoved = changeDetector();
  scrubber.addEventListener("input", () => jumper.scrub(scrubber.valueAsNumber));

  return ({ core, puzzleKey, playhead, doc, strings }) => {
    // The marks would give the solution away to someone who is playing.
    const hasMarks = playhead.source === "solver" && doc.mode !== "hand";
    if (needsMarks(puzzleKey, hasMarks, strings))
      marks.replaceChildren(...ticks(hasMarks ? core.marks() : [], strings));
    if (!hasMoved(playhead)) return;
    scrubber.max = String(playhead.ticks);
    scrubber.valueAsNumber = Math.round(playhead.fraction * playhead.ticks);
    scrubber.setAttribute("aria-valuetext", `${playhead.briefLabel} / ${playhead.length}`);
    scrubber.style.setProperty("--fraction", playhead.fraction.toFixed(4));
  };
}
