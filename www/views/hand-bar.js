// The bar under the board for playing by hand, editing and following a checked list; undo and redo.

import { changeDetector } from "../base/change-detector.js";
import { boardWarning, editedEndpoint } from "../state/selectors.js";
import { setText, within } from "./shared/dom.js";

/** @import { Score } from "#core" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Draw, Mode, State } from "../types.js" */

/** Past this many disks or moves the score is not worked out afresh for each frame of playback. */
const MAX_LIVE_SCORE = 2000;

/** @type {(state: State, score: Score) => string} */
function status({ strings, playhead, currentCase }, { byHand, isFromStart, isSolved, remaining }) {
  if (playhead.source === "list") return `${strings.yourList} · ${strings.toGo(remaining)}`;
  const isAtLastOwnMove =
    playhead.source === "hand" && playhead.label === String(playhead.ownMoves);
  // The solver may have played on from the user's last move, further than a label spells out.
  const label = /^\d{1,15}$/.test(playhead.label) ? playhead.label : String(playhead.ownMoves);
  const played = strings.played(playhead.source === "hand" ? label : "0", byHand);
  if (isSolved && isAtLastOwnMove) return strings.solved(played, isFromStart);
  return `${played} · ${strings.toGo(remaining)} · ${strings.best(currentCase.shortTotal, currentCase.isProven)}`;
}

/** @type {(state: State, score?: Score) => string} */
function advice({ strings, held, hint, doc, playhead, currentCase }, score) {
  if (held) return strings.holding(held.disk);
  if (hint) return strings.suggestion(hint);
  if (doc.mode !== "hand") return "";
  if (!score?.isSolved) return strings.howToPlay;
  const isBest = score.isFromStart && playhead.label === currentCase.shortTotal;
  return (isBest ? strings.matchedBest : strings.missedBest)(
    currentCase.shortTotal,
    currentCase.isProven,
  );
}

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {Editor} editor
 * @returns {Draw}
 */
export function mountHandBar(element, hand, editor) {
  const find = within(element);
  const bar = find("#hand-bar");
  const notice = find("#notice");
  const undo = find("#undo");
  const redo = find("#redo");
  const modes = [...find("#modes").querySelectorAll("button")];
  const hasChanged = changeDetector();

  /** For a button that hides itself. If a key pressed it, `nextFocus` takes the focus. */
  const thenFocus = (/** @type {() => void} */ action, /** @type {HTMLElement} */ nextFocus) => {
    return (/** @type {MouseEvent} */ { detail }) => {
      action();
      if (detail === 0) queueMicrotask(() => nextFocus.focus());
    };
  };
  for (const button of modes)
    button.onclick = thenFocus(
      () => hand.setMode(/** @type {Mode} */ (button.dataset.mode)),
      find("#leave"),
    );
  find("#leave").onclick = thenFocus(() => hand.setMode("watch"), modes[0]);
  find("#hint").onclick = hand.hint;
  find("#finish").onclick = hand.finish;
  find("#again").onclick = thenFocus(hand.again, find("#hint"));
  find("#one-more").onclick = thenFocus(hand.oneMore, find("#hint"));
  undo.onclick = editor.undo;
  redo.onclick = editor.redo;

  return (state) => {
    const { core, doc, currentCase, playhead, isPlaying, held, hint, language, strings } = state;
    const warning = boardWarning(state);
    undo.ariaDisabled = String(!state.canUndo);
    redo.ariaDisabled = String(!state.canRedo);
    if (!hasChanged(doc.mode, playhead, isPlaying, held, hint, warning, language)) return;
    bar.hidden = doc.mode === "watch" && playhead.source === "solver";
    find("#modes").hidden = !bar.hidden;
    if (bar.hidden) return;
    const isSlow = isPlaying && Math.max(currentCase.disks, playhead.ownMoves) > MAX_LIVE_SCORE;
    const score = editedEndpoint(state) || isSlow ? undefined : core.score();
    find("[role=status]").setAttribute("aria-live", isPlaying ? "off" : "polite");
    setText(find("#hand-status"), score ? status(state, score) : isSlow ? "…" : strings.howToEdit);
    setText(notice, warning?.words[language] ?? advice(state, score));
    notice.classList.toggle("complaint", Boolean(warning));
    const hasEnded = doc.mode === "hand" && Boolean(score?.isSolved);
    const canFinish =
      !editedEndpoint(state) && !score?.isSolved && (isSlow || Boolean(score?.remaining));
    find("#hint").hidden = doc.mode !== "hand" || !canFinish;
    find("#finish").hidden = !canFinish;
    find("#again").hidden = find("#one-more").hidden = !hasEnded;
  };
}
