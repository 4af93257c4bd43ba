// The scrubber, with marks where the largest disks move.

import { changes } from "../base/change-detector.js";
import { make, within } from "./shared/dom.js";

/** @import { Mark } from "#core" */
/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Draw } from "../types.js" */
/** @import { Phrases } from "../i18n/index.js" */

/** Labels closer than this share of the way, for each character, would overlap on a phone. */
const ROOM_A_CHARACTER = 0.021;

/** @type {(marks: Mark[], say: Phrases) => HTMLElement[]} */
function ticks(marks, say) {
  const byDisk = marks.toSorted((a, b) => b.disk - a.disk);
  /** @type {number[]} */
  const labelled = [];
  return byDisk.map(({ share, disk }) => {
    const [rank, label] = [byDisk[0].disk - disk, say.mark(disk)];
    const room = ROOM_A_CHARACTER * (label.length + 1);
    const isClear =
      Math.min(share, 1 - share) > room / 2.5 &&
      labelled.every((other) => Math.abs(other - share) > room);
    const hasLabel = rank < 3 && isClear;
    if (hasLabel) labelled.push(share);
    const tick = make("span", {}, hasLabel ? label : "");
    tick.style.setProperty("--share", String(share));
    tick.style.setProperty("--rank", String(rank));
    return tick;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountTimeline(element, jumper) {
  const scrubber = within(element)("#scrubber", HTMLInputElement);
  const marks = within(element)("#marks");
  const [needsMarks, hasMoved] = [changes(), changes()];
  scrubber.addEventListener("input", () => jumper.scrub(scrubber.valueAsNumber));

  return ({ ask, subject, position, work, say }) => {
    // The marks would give the solution away to someone who is playing.
    const hasMarks = position.author === "solver" && work.mode !== "hand";
    if (needsMarks(subject, hasMarks, say))
      marks.replaceChildren(...ticks(hasMarks ? ask.marks().marks : [], say));
    if (!hasMoved(position)) return;
    scrubber.max = String(position.ticks);
    scrubber.valueAsNumber = Math.round(position.share * position.ticks);
    scrubber.setAttribute("aria-valuetext", `${position.brief} / ${position.length}`);
    scrubber.style.setProperty("--share", position.share.toFixed(4));
  };
}
