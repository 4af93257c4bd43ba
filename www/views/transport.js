// Play, step, the move box and the speed.

import { changes, setText, within } from "./kit/dom.js";
import { LONGEST_IN_A_BOX } from "./kit/text-box.js";

/** @import { Draw } from "../types.js" */
/** @import { Player } from "../player.js" */
/** @import { Jumper } from "../actions/jumper.js" */

/** Moves a second, from left to right. */
const RATES = [0.5, 1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000];

/**
 * @param {HTMLElement} element
 * @param {Player} player
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountTransport(element, player, jumper) {
  const find = within(element);
  const box = find("#move", HTMLInputElement);
  const speed = find("#speed", HTMLInputElement);
  const [hasMoved, needsLabels] = [changes(), changes()];
  let isBeingTyped = false;

  find("#first").onclick = player.first;
  find("#step-back").onclick = () => player.step(-1);
  find("#play").onclick = player.toggle;
  find("#step-forward").onclick = () => player.step(1);
  find("#last").onclick = player.last;
  speed.max = String(RATES.length - 1);
  speed.oninput = () => player.setRate(RATES[speed.valueAsNumber]);

  // Playback must not rewrite the box under the user's fingers.
  box.onfocus = box.oninput = () => (isBeingTyped = true);
  box.onblur = () => (isBeingTyped = false);
  find("#jump").onsubmit = (event) => {
    event.preventDefault();
    isBeingTyped = false;
    jumper.jump(box.value);
  };
  /**
   * @param {Event} event
   * @param {string} text
   */
  function takeIfLong(event, text) {
    if (text.length <= LONGEST_IN_A_BOX) return;
    event.preventDefault();
    isBeingTyped = false;
    jumper.jump(text);
  }
  box.onpaste = (event) => takeIfLong(event, event.clipboardData?.getData("text/plain") ?? "");
  box.onbeforeinput = (event) => takeIfLong(event, event.data ?? "");

  return ({ position, playing, rate, say }) => {
    if (hasMoved(position) && !(isBeingTyped && playing)) box.value = position.label;
    if (!needsLabels(playing, rate, say)) return;
    setText(find("#play span"), playing ? say.pause : say.play);
    find("#play use", SVGUseElement).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    speed.valueAsNumber = RATES.indexOf(rate);
    speed.setAttribute("aria-valuetext", say.rate(rate));
    setText(find("#speed-value"), say.rate(rate));
  };
}
