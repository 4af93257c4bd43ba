// Moving the board, by way of a worker if the move needs slow arithmetic.

import { CANCELLED, failureOf } from "../core/failure.js";
import { nowOrInWorker } from "../core/needs-worker.js";
import { core } from "../core/puzzle.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Core } from "../core/puzzle.js" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @typedef {ReturnType<typeof createBoardMover>} BoardMover */

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Jobs} jobs
 */
export function createBoardMover(store, editor, jobs) {
  /**
   * Has a worker do a move's `slowWork`, and then tries the move again.
   * @param {Uint8Array} slowWork
   * @param {() => void} tryAgain
   */
  async function prepare(slowWork, tryAgain) {
    store.update({ isPlaying: false });
    const { playhead } = store.state;
    // If the board has moved in the meantime, this move is no longer wanted.
    const isWanted = () => store.state.playhead === playhead;
    try {
      const finished = await jobs.run("jump", slowWork);
      if (!isWanted()) return;
      core.acceptWork(finished);
      tryAgain();
    } catch (thrown) {
      if (thrown !== CANCELLED && isWanted()) store.setError("move", failureOf(thrown));
    }
  }

  /**
   * Lets `change` move the board, and then calls `onMoved`. Both happen at once unless the move
   * needs a worker.
   * @template T
   * @param {(core: Core) => T} change
   * @param {(result: T) => void} onMoved
   */
  function moveBoard(change, onMoved) {
    jobs.cancel("jump");
    nowOrInWorker(
      () => onMoved(editor.move(change)),
      (slowWork) => prepare(slowWork, () => moveBoard(change, onMoved)),
    );
  }

  return moveBoard;
}
