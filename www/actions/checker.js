// Taking the user's answer, and playing their moves on the board.

import { bookmarkAt, moveIndexAt } from "../document/defaults.js";
import { createFileReader } from "./file-reader.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Text } from "../types.js" */
/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createChecker(store, editor, player, jobs) {
  /** @type {(answer: Text, typing?: { isContinuation: boolean }) => void} */
  const type = (answer, typing) =>
    editor.edit(() => ({ answer }), { undoGroup: "answer", ...typing });

  /** @param {number} moves */
  const replay = (moves) =>
    editor.leaveGame(() => ({
      bookmark: { ...bookmarkAt("0"), source: "list", moveIndex: moveIndexAt(String(moves)) },
      mode: "watch",
    }));

  return {
    type,
    loadFile: createFileReader(store, jobs, "answer", type),
    playList() {
      replay(0);
      player.play();
    },
    /** Animates a wasted move. An illegal one cannot be made, so the board stops just before it. */
    showFault() {
      const { faultShowsAt = 0, faultyMove } = store.state.check.verdict ?? {};
      replay(faultShowsAt);
      if (faultShowsAt === faultyMove) player.animate(store.state.playhead.lastMove);
    },
  };
}
