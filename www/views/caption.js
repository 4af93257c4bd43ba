// The position in words: a sentence, its letters, and a live region for screen readers.

import { changeDetector } from "../base/change-detector.js";
import { MAX_ROWS, pilesOf } from "../picture/layout.js";
import { describeMove, editedEndpoint } from "../state/selectors.js";
import { setText, setTextWithPowers, within } from "./shared/dom.js";

/** @import { Draw, State } from "../types.js" */

/** Longer piles are more than anyone wants read aloud. */
const MAX_SPOKEN_DISKS = 12;

/** @param {State} state */
function sentence(state) {
  const { strings, playhead, skipAnimation } = state;
  const end = editedEndpoint(state);
  if (skipAnimation) return strings.skipping(skipAnimation.keyframes[skipAnimation.index].left);
  return end ? strings.editing[end] : describeMove(playhead, strings);
}

/** @param {State} state */
function piles({ core, currentCase, strings }) {
  if (currentCase.disks > MAX_SPOKEN_DISKS) return "";
  const onPegs = pilesOf(core.picture("current", MAX_ROWS));
  return onPegs.map((pile, peg) => strings.pile(peg, pile)).join(" ");
}

/**
 * @param {HTMLElement} stage
 * @returns {Draw}
 */
export function mountCaption(stage) {
  const line = within(stage)("#sentence");
  const letters = within(stage)("#state");
  const live = within(stage)("#announcer");
  const hasChanged = changeDetector();
  return (state) => {
    if (
      !hasChanged(
        state.playhead,
        state.isPlaying,
        state.doc.mode,
        state.skipAnimation?.index,
        state.strings,
      )
    )
      return;
    setTextWithPowers(line, sentence(state));
    line.classList.toggle("long", state.playhead.length.length > 5);
    setText(letters, state.playhead.letters);
    // During playback each move would interrupt the one before, so only the stop is spoken.
    if (!state.isPlaying && !state.skipAnimation)
      setText(live, `${sentence(state)}. ${piles(state)}`);
  };
}
