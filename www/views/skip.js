// The skip logic for the current move, and the film of it.

import { changes } from "../base/change-detector.js";
import { letter } from "../i18n/notation.js";
import { fill, make, onTheBoard, setText, withPowers, within } from "./shared/dom.js";
import { mountPager } from "./shared/pager.js";

/** @import { SkipLevel } from "#core" */
/** @import { Player } from "../actions/player.js" */
/** @import { Draw, Frame } from "../types.js" */

const CONTEXT_PIXELS = 100;
const CELL_CLASSES = ["call", "", "number", "number"];

/** @type {(level: SkipLevel, frame: Frame) => string[]} */
function cells({ disk, from, to, peg, detours, skipped, left }, { say, film }) {
  const skip = skipped && (detours ? say.skipsTwice(skipped, peg === to) : say.skips(skipped));
  const errand = `${disk}: ${letter(from)}→${letter(to)}`;
  const shot = film?.shots[film.index];
  if (shot && disk < shot.disk) return [errand, "", "", ""];
  const decision = skip || (from === to ? say.stays : say.descends);
  return [errand, decision, disk === shot?.disk ? shot.left : left, letter(peg)];
}

/**
 * @param {HTMLElement} panel
 * @param {Player} player
 * @returns {Draw}
 */
export function mountSkip(panel, player) {
  const find = within(panel);
  const [body, watch] = [find("tbody", HTMLTableSectionElement), find("#watch-skip")];
  // Up to 128 disks every number is exact, so the descent is shown whole. Beyond, the window opens
  // on the smallest disks, which are the ones that change during playback.
  const showPager = mountPager(find(".pager"), { opening: "smallest", wholeUpTo: 128 }, () =>
    draw(frame),
  );
  const [isNew, beginsElsewhere] = [changes(), changes()];
  /** @type {Frame} */
  let frame;
  watch.onclick = onTheBoard(() => (frame.film ? player.endFilm() : player.showSkip()));

  /** @type {Draw} */
  function draw(next) {
    frame = next;
    if (frame.view.tab !== panel.id) return;
    const { ask, subject, position, film, say } = frame;
    const shot = film?.shots[film.index];
    const { lowest, highest } = showPager(frame, shot?.disk);
    if (!isNew(position, say, highest, shot)) return;
    const levels = ask.skip(lowest, highest)?.levels ?? [];
    const absence =
      frame.puzzle.rules === "classic" && frame.puzzle.pegs === 3 ? say.ownMovesShown : say.noSkip;
    setText(find("#skip-story"), levels.length > 0 ? say.skipStory(position.brief) : absence);
    panel.classList.toggle("empty", levels.length === 0);
    setText(watch, film ? say.endSkip : say.watchSkip);
    watch.ariaDisabled = String(!position.lastMove);

    const createRow = () =>
      make("tr", {}, ...CELL_CLASSES.map((className) => make("td", { className })));
    fill(body, levels, createRow, (row, level) => {
      row.className = level.disk === shot?.disk ? "lit" : level.skipped ? "" : "idle";
      cells(level, frame).forEach((text, column) => {
        if (row.cells[column].textContent !== text)
          row.cells[column].replaceChildren(...withPowers(text));
      });
    });

    // Above the first skip, every level only goes inside.
    const first = levels.findIndex((level) => (shot ? level.disk === shot.disk : level.skipped));
    if (beginsElsewhere(subject, first))
      find(".scroller").scrollTop = ([...body.rows].at(first)?.offsetTop ?? 0) - CONTEXT_PIXELS;
  }
  return draw;
}
