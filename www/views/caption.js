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
  const { strings, playhead, block, skipAnimation } = state;
  const end = editedEndpoint(state);
  if (!skipAnimation) return end ? strings.editing[end] : describeMove(playhead, strings, block);
  const { scene, skips } = skipAnimation;
  if (!scene) return strings.skipsInPlaceOf(skips, playhead.briefLabel);
  return strings.lookAt(scene.level.disk, strings.decide(scene.level));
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
    const { playhead, block, isPlaying, doc, skipAnimation, strings } = state;
    const skip = skipAnimation && (skipAnimation.scene ?? "the count");
    if (!hasChanged(playhead, block, isPlaying, doc.mode, skip, skipAnimation?.isPlaying, strings))
      return;
    setTextWithPowers(line, sentence(state));
    line.classList.toggle("long", playhead.length.length > 5);
    setText(letters, playhead.letters);
    // During playback each move would interrupt the one before, so only the stop is spoken.
    if (!isPlaying && !skipAnimation?.isPlaying)
      setText(live, `${sentence(state)}. ${skipAnimation ? "" : piles(state)}`);
  };
}
