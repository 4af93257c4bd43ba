// The skip logic for the current move, and its animation.

import { changeDetector } from "../base/change-detector.js";
import { pegLetter } from "../i18n/notation.js";
import {
  make,
  setText,
  setTextWithPowers,
  syncChildren,
  thenShowBoard,
  within,
} from "./shared/dom.js";
import { mountPager } from "./shared/pager.js";

/** @import { SkipLevel } from "#core" */
/** @import { Player } from "../actions/player.js" */
/** @import { Draw, State } from "../types.js" */

const CONTEXT_PIXELS = 100;
const CELL_CLASSES = ["call", "", "number", "number"];

/** @type {(level: SkipLevel, state: State) => string[]} */
function cells({ disk, from, to, peg, detours, skipped, left }, { strings, skipAnimation }) {
  const skip =
    skipped && (detours ? strings.skipsTwice(skipped, peg === to) : strings.skips(skipped));
  const call = `${disk}: ${pegLetter(from)}→${pegLetter(to)}`;
  const keyframe = skipAnimation?.keyframes[skipAnimation.index];
  if (keyframe && disk < keyframe.disk) return [call, "", "", ""];
  const decision = skip || (from === to ? strings.stays : strings.descends);
  return [call, decision, disk === keyframe?.disk ? keyframe.left : left, pegLetter(peg)];
}

/**
 * @param {HTMLElement} panel
 * @param {Player} player
 * @returns {Draw}
 */
export function mountSkip(panel, player) {
  const find = within(panel);
  const body = find("tbody", HTMLTableSectionElement);
  const watch = find("#watch-skip");
  // Up to 128 disks every number is exact, so all rows are shown. With more, the window opens
  // on the smallest disks, which are the ones that change during playback.
  const showPager = mountPager(find(".pager"), { startsAt: "smallest", maxUnpaged: 128 }, () =>
    draw(state),
  );
  const hasChanged = changeDetector();
  const needsScroll = changeDetector();
  /** @type {State} */
  let state;
  watch.onclick = thenShowBoard(() => (state.skipAnimation ? player.endSkip() : player.showSkip()));

  /** @type {Draw} */
  function draw(next) {
    state = next;
    if (state.settings.tab !== panel.id) return;
    const { core, puzzleKey, playhead, skipAnimation, strings } = state;
    const keyframe = skipAnimation?.keyframes[skipAnimation.index];
    const { lowest, highest } = showPager(state, keyframe?.disk);
    if (!hasChanged(playhead, strings, highest, keyframe)) return;
    const levels = core.skip(lowest, highest);
    const whyEmpty =
      state.currentCase.rules === "classic" && state.currentCase.pegs === 3
        ? strings.ownMovesShown
        : strings.noSkip;
    setText(
      find("#skip-story"),
      levels.length > 0 ? strings.skipStory(playhead.shortLabel) : whyEmpty,
    );
    panel.classList.toggle("empty", levels.length === 0);
    setText(watch, skipAnimation ? strings.endSkip : strings.watchSkip);
    watch.ariaDisabled = String(!playhead.lastMove);

    const createRow = () =>
      make("tr", {}, ...CELL_CLASSES.map((className) => make("td", { className })));
    syncChildren(body, levels, createRow, (row, level) => {
      row.className = level.disk === keyframe?.disk ? "lit" : level.skipped ? "" : "idle";
      cells(level, state).forEach((text, column) => setTextWithPowers(row.cells[column], text));
    });

    // Scrolls to the first skip, since the rows above it all say "go inside".
    const first = levels.findIndex((level) =>
      keyframe ? level.disk === keyframe.disk : level.skipped,
    );
    if (needsScroll(puzzleKey, first))
      find(".scroller").scrollTop = ([...body.rows].at(first)?.offsetTop ?? 0) - CONTEXT_PIXELS;
  }
  return draw;
}
