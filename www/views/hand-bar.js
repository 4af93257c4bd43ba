// The bar under the board for playing by hand, editing and following a checked list; undo and redo.

import { changes } from "../base/change-detector.js";
import { complaint, editedEnd } from "../state/selectors.js";
import { setText, within } from "./shared/dom.js";

/** @import { Score } from "#core" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Draw, Frame, Mode } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */

/** Past this many disks or moves the score is not worked out afresh for each frame of playback. */
const MOST_LIVE = 2000;

/** @type {(frame: Frame, score: Score) => string} */
function status({ say, position, puzzle }, { byHand, isFromStart, isSolved, remaining }) {
  if (position.author === "list") return `${say.yourList} · ${say.toGo(remaining)}`;
  // The solver may have played on from the user's last move, for any number of moves.
  const isOwnEnd = position.author === "hand" && position.label === String(position.ownMoves);
  const moves = position.author === "hand" ? Number(position.label) : 0;
  const played = say.played(Number.isSafeInteger(moves) ? moves : position.ownMoves, byHand);
  if (isSolved && isOwnEnd) return say.solved(played, isFromStart);
  return `${played} · ${say.toGo(remaining)} · ${say.best(puzzle.totalBrief, puzzle.isProven)}`;
}

/** @type {(frame: Frame, score?: Score) => string} */
function advice({ say, held, hint, work, position, puzzle }, score) {
  if (held) return say.holding(held.disk);
  if (hint) return say.suggestion(hint);
  if (work.mode !== "hand") return "";
  if (!score?.isSolved) return say.howToPlay;
  const isBest = score.isFromStart && position.label === puzzle.totalBrief;
  return (isBest ? say.matchedBest : say.missedBest)(puzzle.totalBrief, puzzle.isProven);
}

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {Desk} desk
 * @returns {Draw}
 */
export function mountHand(element, hand, desk) {
  const find = within(element);
  const [bar, notice, undo, redo] = ["#hand-bar", "#notice", "#undo", "#redo"].map((id) =>
    find(id),
  );
  const modes = [...find("#modes").querySelectorAll("button")];
  const isNew = changes();

  /** The button that is pressed is about to vanish, and `heir` takes its focus. */
  const handingFocus = (/** @type {() => void} */ action, /** @type {HTMLElement} */ heir) => {
    return (/** @type {MouseEvent} */ { detail }) => {
      action();
      if (detail === 0) queueMicrotask(() => heir.focus());
    };
  };
  for (const button of modes)
    button.onclick = handingFocus(
      () => hand.setMode(/** @type {Mode} */ (button.dataset.mode)),
      find("#leave"),
    );
  find("#leave").onclick = handingFocus(() => hand.setMode("watch"), modes[0]);
  find("#hint").onclick = hand.hint;
  find("#finish").onclick = hand.finish;
  find("#again").onclick = handingFocus(hand.again, find("#hint"));
  find("#one-more").onclick = handingFocus(hand.oneMore, find("#hint"));
  undo.onclick = desk.undo;
  redo.onclick = desk.redo;

  return (frame) => {
    const { ask, work, puzzle, position, playing, held, hint, language, say } = frame;
    const fault = complaint(frame);
    [undo.ariaDisabled, redo.ariaDisabled] = [String(!frame.canUndo), String(!frame.canRedo)];
    if (!isNew(work.mode, position, playing, held, hint, fault, language)) return;
    bar.hidden = work.mode === "watch" && position.author === "solver";
    find("#modes").hidden = !bar.hidden;
    if (bar.hidden) return;
    const isSlow = playing && Math.max(puzzle.disks, position.ownMoves) > MOST_LIVE;
    const score = editedEnd(frame) || isSlow ? undefined : ask.score();
    find("[role=status]").setAttribute("aria-live", playing ? "off" : "polite");
    setText(find("#hand-status"), score ? status(frame, score) : isSlow ? "…" : say.howToEdit);
    setText(notice, fault?.words[language] ?? advice(frame, score));
    notice.classList.toggle("complaint", Boolean(fault));
    const hasEnded = work.mode === "hand" && Boolean(score?.isSolved);
    const hasWayOn = !editedEnd(frame) && !score?.isSolved && (isSlow || Boolean(score?.remaining));
    find("#hint").hidden = work.mode !== "hand" || !hasWayOn;
    find("#finish").hidden = !hasWayOn;
    find("#again").hidden = find("#one-more").hidden = !hasEnded;
  };
}
