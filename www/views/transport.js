// Play, step, the move box, the speed and the size of a block.

import { changes } from "../base/change-detector.js";
import { MAX_BLOCK_SIZE } from "../base/constants.js";
import { onSubmit, setText, within } from "./shared/dom.js";
import { LONGEST_IN_A_BOX } from "./shared/text-box.js";

/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Player } from "../actions/player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Draw } from "../types.js" */

/** Steps a second, from left to right. */
const RATES = [0.5, 1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000];

/**
 * @param {HTMLElement} element
 * @param {{ player: Player, jumper: Jumper, setView: Store["setView"] }} actions
 * @returns {Draw}
 */
export function mountTransport(element, { player, jumper, setView }) {
  const find = within(element);
  const [box, speed, group] = ["#move", "#speed", "#group"].map((id) => find(id, HTMLInputElement));
  const [hasMoved, needsLabels, hasOtherGroup] = [changes(), changes(), changes()];
  /** Playback must not rewrite the box while it has the focus, or holds a number not yet jumped to. */
  let isTyped = false;
  let wasPlaying = false;
  let label = "";

  find("#first").onclick = player.first;
  find("#step-back").onclick = () => player.step(-1);
  find("#play").onclick = player.toggle;
  find("#step-forward").onclick = () => player.step(1);
  find("#last").onclick = player.last;
  speed.max = String(RATES.length - 1);
  speed.oninput = () => setView({ rate: RATES[speed.valueAsNumber] });
  group.max = String(MAX_BLOCK_SIZE);
  group.oninput = () =>
    group.value &&
    setView({ group: Math.min(Math.max(Math.floor(group.valueAsNumber), 1), MAX_BLOCK_SIZE) });

  /** @param {string} text */
  function jump(text) {
    isTyped = false;
    jumper.jump(text);
  }
  box.oninput = () => (isTyped = true);
  box.onblur = () => wasPlaying && !isTyped && (box.value = label);
  onSubmit(find("#jump"), () => jump(box.value));

  /** @type {(event: Event, text: string) => void} */
  function takeIfLong(event, text) {
    if (text.length <= LONGEST_IN_A_BOX) return;
    event.preventDefault();
    jump(text);
  }
  box.onpaste = (event) => takeIfLong(event, event.clipboardData?.getData("text/plain") ?? "");
  box.onbeforeinput = (event) => takeIfLong(event, event.data ?? "");

  return ({ position, playing, view, say }) => {
    const isTheUsers =
      (isTyped || document.activeElement === box) && (playing || (wasPlaying && isTyped));
    if (!wasPlaying && playing) isTyped = false;
    [wasPlaying, label] = [playing, position.label];
    if (hasMoved(position) && !isTheUsers) [box.value, isTyped] = [label, false];
    if (hasOtherGroup(view.group) && group.valueAsNumber !== view.group)
      group.valueAsNumber = view.group;
    if (!needsLabels(playing, view.rate, say)) return;
    setText(find("#play span"), playing ? say.pause : say.play);
    find("#play use", SVGUseElement).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    speed.valueAsNumber = RATES.indexOf(view.rate);
    speed.setAttribute("aria-valuetext", say.rate(view.rate));
    setText(find("#speed-value"), say.rate(view.rate));
  };
}
