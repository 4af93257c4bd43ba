// The bar under the board for playing by hand, editing, and following a checked list.

import { complaint, isEditing } from "../frame.js";
import { changes, setText, within } from "./kit/dom.js";

/** @import { Draw, Frame, Mode } from "../types.js" */
/** @import { Hand } from "../actions/hand.js" */

/** Past this size the cost to go is not worked out afresh for each frame of playback. */
const MOST_LIVE_DISKS = 2000;

/** @param {Frame} frame */
function status(frame) {
  const { say, position, playing, puzzle, ask } = frame;
  if (isEditing(frame)) return say.howToEdit;
  const remaining = playing && puzzle.disks > MOST_LIVE_DISKS ? "…" : ask.remaining();
  if (position.author === "list") return say.yourList(remaining);
  if (remaining !== "0") return say.game(position.ownMoves, remaining);
  const isAllByHand = position.ownMoves > 0 && position.label === String(position.ownMoves);
  return isAllByHand ? say.solvedByHand(position.ownMoves) : say.solved;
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
  find("#leave").onclick = () => {
    hand.setMode("watch");
    // The bar is about to vanish with the focus in it.
    modes[0].focus();
  };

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
    find("#finish").hidden = isEditing(frame);
    find("#undo").setAttribute("aria-disabled", String(position.ownMoves === 0));
  };
}
