// The scrubber, with marks where the largest disks move.

import { changes, make, within } from "./kit/dom.js";

/** @import { Draw } from "../types.js" */
/** @import { Player } from "../player.js" */

/** Labels closer than this share of the way, for each digit, would overlap on a phone. */
const ROOM_A_DIGIT = 0.024;

/** @param {{ share: number, disk: number }[]} marks */
function ticks(marks) {
  const byDisk = marks.toSorted((a, b) => b.disk - a.disk);
  /** @type {number[]} */
  const labelled = [];
  return byDisk.map(({ share, disk }) => {
    const rank = byDisk[0].disk - disk;
    const room = ROOM_A_DIGIT * (String(disk).length + 1);
    const hasLabel = rank < 3 && labelled.every((other) => Math.abs(other - share) > room);
    if (hasLabel) labelled.push(share);
    const tick = make("span", {}, hasLabel ? String(disk) : "");
    tick.style.setProperty("--share", String(share));
    tick.style.setProperty("--rank", String(rank));
    return tick;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Player} player
 * @returns {Draw}
 */
export function mountTimeline(element, player) {
  const scrubber = within(element)("#scrubber", HTMLInputElement);
  const marks = within(element)("#marks");
  const [needsMarks, hasMoved] = [changes(), changes()];
  scrubber.addEventListener("input", () => player.scrub(scrubber.valueAsNumber));

  return ({ ask, position }) => {
    const isSolution = position.author === "solver";
    if (needsMarks(ask, isSolution)) marks.replaceChildren(...ticks(isSolution ? ask.marks() : []));
    if (!hasMoved(position)) return;
    scrubber.max = String(position.ticks);
    scrubber.valueAsNumber = Math.round(position.share * position.ticks);
    scrubber.setAttribute("aria-valuetext", `${position.brief} / ${position.length}`);
    scrubber.style.setProperty("--share", position.share.toFixed(4));
  };
}
