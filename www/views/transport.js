// Play, step, the move box, the speed and the size of a block.

import { changeDetector } from "../base/change-detector.js";
import { MAX_BLOCK_SIZE } from "../base/constants.js";
import { onSubmit, setText, within } from "./shared/dom.js";
import { MAX_BOX_LENGTH } from "./shared/text-box.js";

/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Player } from "../actions/player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Draw } from "../types.js" */

/** Steps a second, from left to right. */
const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000];

/**
 * @param {HTMLElement} element
 * @param {{ player: Player, jumper: Jumper, setSettings: Store["setSettings"] }} actions
 * @returns {Draw}
 */
export function mountTransport(element, { player, jumper, setSettings }) {
  const find = within(element);
  const box = find("#move", HTMLInputElement);
  const speedSlider = find("#speed", HTMLInputElement);
  const blockSize = find("#group", HTMLInputElement);
  const hasMoved = changeDetector();
  const needsLabels = changeDetector();
  const hasOtherBlockSize = changeDetector();
  /** Whether the move box holds a typed number that has not been jumped to yet. */
  let isTyped = false;
  let wasPlaying = false;
  let label = "";

  find("#first").onclick = player.first;
  find("#step-back").onclick = () => player.step(-1);
  find("#play").onclick = player.toggle;
  find("#step-forward").onclick = () => player.step(1);
  find("#last").onclick = player.last;
  speedSlider.max = String(SPEEDS.length - 1);
  speedSlider.oninput = () => setSettings({ speed: SPEEDS[speedSlider.valueAsNumber] });
  blockSize.max = String(MAX_BLOCK_SIZE);
  blockSize.oninput = () => {
    if (blockSize.value)
      setSettings({
        blockSize: Math.min(Math.max(Math.floor(blockSize.valueAsNumber), 1), MAX_BLOCK_SIZE),
      });
  };

  /** @param {string} text */
  function jump(text) {
    isTyped = false;
    jumper.jump(text);
  }
  box.oninput = () => (isTyped = true);
  box.onblur = () => {
    if (wasPlaying && !isTyped) box.value = label;
  };
  onSubmit(find("#jump"), () => jump(box.value));

  /**
   * A very long number would freeze the box, so it is jumped to without being shown.
   * @type {(event: Event, text: string) => void}
   */
  function jumpIfTooLong(event, text) {
    if (text.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    jump(text);
  }
  box.onpaste = (event) => jumpIfTooLong(event, event.clipboardData?.getData("text/plain") ?? "");
  box.onbeforeinput = (event) => jumpIfTooLong(event, event.data ?? "");

  return ({ playhead, isPlaying, settings, strings }) => {
    // Playback must not rewrite the move box while the user is using it.
    const isBeingEdited =
      (isTyped || document.activeElement === box) && (isPlaying || (wasPlaying && isTyped));
    if (!wasPlaying && isPlaying) isTyped = false;
    wasPlaying = isPlaying;
    label = playhead.label;
    if (hasMoved(playhead) && !isBeingEdited) {
      box.value = label;
      isTyped = false;
    }
    if (hasOtherBlockSize(settings.blockSize) && blockSize.valueAsNumber !== settings.blockSize)
      blockSize.valueAsNumber = settings.blockSize;
    if (!needsLabels(isPlaying, settings.speed, strings)) return;
    setText(find("#play span"), isPlaying ? strings.pause : strings.play);
    find("#play use", SVGUseElement).setAttribute("href", isPlaying ? "#icon-pause" : "#icon-play");
    speedSlider.valueAsNumber = SPEEDS.indexOf(settings.speed);
    speedSlider.setAttribute("aria-valuetext", strings.rate(settings.speed));
    setText(find("#speed-value"), strings.rate(settings.speed));
  };
}
