// The bar under the board for playing by hand, editing, and following a checked list.

import { complaint, editedEnd } from "./kit/derived.js";
import { changes, setText, within } from "./kit/dom.js";

/** @import { Draw, Frame, Mode } from "../types.js" */
/** @import { Hand } from "../actions/hand.js" */

/** Past this size the cost to go is not worked out afresh for each frame of playback. */
const MOST_LIVE_DISKS = 2000;

/** @param {Frame} frame */
function status(frame) {
  const { say, position, playing, puzzle, ask } = frame;
  if (editedEnd(frame)) return say.howToEdit;
  if (position.author === "list") return say.yourList;
  const remaining = playing && puzzle.disks > MOST_LIVE_DISKS ? "…" : ask.remaining();
  return remaining === "0" ? say.solved(position.ownMoves) : say.game(position.ownMoves, remaining);
}

/** @param {Frame} frame */
function advice({ say, held, hint, mode, position }) {
  if (held) return say.holding(held.disk);
  if (hint) return say.suggestion(hint);
  return mode === "hand" && !position.atEnd ? say.howToPlay : "";
}

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @returns {Draw}
 */
export function mountHand(element, hand) {
  const find = within(element);
  const [bar, notice] = [find("#hand-bar"), find("#notice")];
  const modes = [...element.querySelectorAll("button")].filter((button) => button.dataset.mode);
  const isNew = changes();

  for (const button of modes) {
    const mode = /** @type {Mode} */ (button.dataset.mode);
    button.onclick = () =>
      hand.setMode(button.getAttribute("aria-pressed") === "true" ? "watch" : mode);
  }
  find("#hint").onclick = hand.hint;
  find("#undo").onclick = hand.undo;
  find("#finish").onclick = hand.finish;
  find("#leave").onclick = () => hand.setMode("watch");

  return (frame) => {
    const { mode, position, playing, held, hint, language } = frame;
    const fault = complaint(frame);
    if (!isNew(mode, position, playing, held, hint, fault, language)) return;
    for (const button of modes)
      button.setAttribute("aria-pressed", String(button.dataset.mode === mode));
    bar.hidden = mode === "watch" && position.author === "solver";
    if (bar.hidden) return;
    find("[role=status]").setAttribute("aria-live", playing ? "off" : "polite");
    setText(find("#hand-status"), status(frame));
    setText(notice, fault?.words[language] ?? advice(frame));
    notice.classList.toggle("complaint", Boolean(fault));
    find("#hint").hidden = find("#undo").hidden = mode !== "hand";
    find("#finish").hidden = Boolean(editedEnd(frame));
    find("#undo").setAttribute("aria-disabled", String(position.ownMoves === 0));
  };
}
