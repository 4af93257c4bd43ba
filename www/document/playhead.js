// Keeps the board and the document's bookmark in step. A new bookmark moves the board, and a move
// of the board is written back to the bookmark.

import { CANCELLED, CRASHED, failureOf } from "../core/failure.js";
import { core } from "../core/puzzle.js";
import { pageFailure } from "../i18n/index.js";
import { createMemo } from "./memo.js";

/** @import { Bookmark, PreparedJump, MoveIndex } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Core } from "../core/puzzle.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Memo } from "./memo.js" */

/**
 * A bookmark of more characters is too slow to write on every frame, and waits for the next save.
 */
const MAX_QUICK_BOOKMARK = 10_000;

/** @param {Bookmark} bookmark */
const lengthOf = ({ branchPoint, moveIndex, origin, moves }) =>
  [branchPoint.exact, moveIndex?.exact, origin, moves].reduce(
    (sum, part) => sum + (part?.length ?? 0),
    0,
  );

/** @param {MoveIndex} target */
const goTo = ({ label, exact, steps }) => core.goTo(label, exact, steps);

/**
 * Returns false if the jump to the bookmark is too slow for this thread.
 * @param {Bookmark} bookmark
 * @param {Uint32Array} [checkedMoves] the legal moves of the answer being checked
 */
function goToBookmark({ source, branchPoint, moveIndex, origin, moves }, checkedMoves) {
  core.followSolver();
  if (!goTo(branchPoint)) return false;
  if (source === "hand") core.restoreGame(origin, moves ?? "");
  else if (source === "list" && checkedMoves) core.playList(checkedMoves);
  else return true;
  if (moveIndex) goTo(moveIndex);
  return true;
}

/**
 * @param {Store} store
 * @param {Jobs} jobs
 * @param {() => void} onSettled called when a worker has prepared a slow jump
 */
export function createPlayhead(store, jobs, onSettled) {
  /** Which of the two must catch up with the other. */
  let behind = /** @type {"board" | "bookmark" | "neither"} */ ("board");
  /** @type {Memo<PreparedJump>} */
  const preparedJump = createMemo({ onSettled, cancel: () => jobs.cancel("seek") });

  /**
   * Returns false while a worker is preparing the jump. Throws a failure if there is no such move.
   * @param {Bookmark} bookmark
   */
  function reach(bookmark) {
    const { currentCase, puzzleKey, check } = store.state;
    const { branchPoint } = bookmark;
    if (goToBookmark(bookmark, check.verdict?.moves)) return true;
    const { value, failure } = preparedJump.get([puzzleKey, branchPoint], () =>
      jobs.run("seek", branchPoint, core.exactLength(), currentCase.rules),
    );
    if (failure === CRASHED) store.setError("link", failure);
    if (failure === CANCELLED || failure === CRASHED) return true;
    if (failure) throw failure;
    if (!value) return false;
    core.importCache(value.cache);
    const quick = { ...bookmark, branchPoint: { ...branchPoint, exact: value.exact } };
    return goToBookmark(quick, check.verdict?.moves);
  }

  /** Takes the board to the bookmark, or starts a worker on the jump. */
  function seek() {
    const { bookmark, mode } = store.state.doc;
    try {
      if (!bookmark) core.rewind();
      else if (!reach(bookmark)) return;
    } catch (thrown) {
      if (thrown === CRASHED) throw thrown;
      const failure = failureOf(thrown);
      store.setError(
        "link",
        pageFailure((strings) => strings.damagedLink, failure),
      );
    }
    // The start and the goal are edited at the first and the last move, where they are on the
    // board.
    if (mode === "start") core.scrub(0);
    if (mode === "goal") core.scrub(core.playhead().ticks);
    preparedJump.forget();
    behind = "bookmark";
  }

  function writeBookmark() {
    if (behind !== "bookmark") return;
    store.updateDoc({ bookmark: core.bookmark() });
    behind = "neither";
  }

  /**
   * Lets `change` move the board, and shows where it then is.
   * @template T
   * @param {(core: Core) => T} change returns `false` if it left the board where it was
   */
  function move(change) {
    const result = change(core);
    if (result === false) return result;
    store.showPlayhead();
    if (behind === "neither") behind = "bookmark";
    const { bookmark } = store.state.doc;
    if (!bookmark || lengthOf(bookmark) <= MAX_QUICK_BOOKMARK) writeBookmark();
    return result;
  }

  return {
    move,
    seek,
    writeBookmark,
    isSeekDue: () => behind === "board",
    requestSeek() {
      behind = "board";
    },
  };
}
