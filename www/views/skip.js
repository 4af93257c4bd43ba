// The skip logic for the current move, which doubles as the recursion's call stack.

import { letter } from "../words/shared.js";
import { changes, make, setText, withPowers, within } from "./kit/dom.js";
import { mountPager } from "./kit/pager.js";

/** @import { Draw, Frame, Level } from "../types.js" */

const CONTEXT_PIXELS = 100;
const CELL_CLASSES = ["call", "", "number", "number"];

/**
 * @param {Level} level
 * @param {Frame} frame
 */
function cells({ disk, from, to, peg, skipped, left }, { say }) {
  const decision = skipped ? say.skips(skipped) : from === to ? say.stays : say.descends;
  return [`hanoi(${disk}, ${letter(from)}→${letter(to)})`, decision, left, letter(peg)];
}

/**
 * @param {HTMLElement} panel
 * @returns {Draw}
 */
export function mountSkip(panel) {
  const find = within(panel);
  const body = find("tbody", HTMLTableSectionElement);
  // Up to 128 disks every number is exact, so the descent is shown whole. Beyond, the window opens
  // on the smallest disks, which are the ones that change during playback.
  const showPager = mountPager(find(".pager"), { opening: "smallest", wholeUpTo: 128 }, () =>
    draw(frame),
  );
  const [isNew, beginsElsewhere] = [changes(), changes()];
  /** @type {Frame} */
  let frame;

  /** @type {Draw} */
  function draw(next) {
    frame = next;
    if (frame.panel !== panel.id) return;
    const { ask, position, say } = frame;
    const { lowest, highest } = showPager(frame);
    if (!isNew(position, say, highest)) return;
    const levels = ask.trace(lowest, highest);
    setText(find("#skip-story"), levels.length > 0 ? say.skipStory(position.brief) : say.skipAway);
    find(".scroller").hidden = levels.length === 0;

    // Rows are kept, and only the cells that differ are rewritten: this runs on every move.
    while (body.rows.length > levels.length) body.deleteRow(-1);
    while (body.rows.length < levels.length) {
      body.insertRow().append(...CELL_CLASSES.map((className) => make("td", { className })));
    }
    levels.forEach((level, index) => {
      const row = body.rows[index];
      row.classList.toggle("idle", !level.skipped);
      cells(level, frame).forEach((text, column) => {
        if (row.cells[column].textContent !== text)
          row.cells[column].replaceChildren(...withPowers(text));
      });
    });

    // Above the first skip, every level only goes inside.
    const first = levels.findIndex((level) => level.skipped);
    if (beginsElsewhere(ask, first))
      find(".scroller").scrollTop = ([...body.rows].at(first)?.offsetTop ?? 0) - CONTEXT_PIXELS;
  }
  return draw;
}
