// The one home of the user's work. Every change to it passes through here, and can be undone.

import { DEFAULT_DOC } from "./defaults.js";
import { createResults } from "./results.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { UndoHistory, Doc } from "../types.js" */
/** @typedef {ReturnType<typeof createEditor>} Editor */

/** The oldest steps are forgotten past this many, or this many bytes of their texts. */
const KEPT = { steps: 100, bytes: 256e6 };

/** These are about a request that failed, and mean nothing once the work has changed. */
const PASSING_ERRORS = /** @type {const} */ (["link", "disks", "random"]);

/** @param {Doc[]} past */
function recent(past) {
  const texts = new Set();
  let bytes = 0;
  const tooOld = past.findLastIndex(({ input, lastValidInput, answer }, index) => {
    for (const text of [input.text, lastValidInput.text, answer]) {
      if (!texts.has(text)) bytes += text.bytes.length;
      texts.add(text);
    }
    return past.length - index > (bytes > KEPT.bytes ? 1 : KEPT.steps);
  });
  return past.slice(tooOld + 1);
}

/**
 * A game that came by a link has no steps behind it, but its moves can still be taken back.
 * @param {Doc} doc
 * @returns {Doc | undefined}
 */
function withoutLastMove({ bookmark, ...doc }) {
  if (!bookmark?.moves) return undefined;
  return { ...doc, bookmark: { ...bookmark, moves: bookmark.moves.slice(0, -2), spot: undefined } };
}

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createEditor(store, jobs) {
  const results = createResults(store, jobs);
  /** @type {Doc[]} */
  let past = [];
  /** @type {Doc[]} */
  let future = [];
  /** What the last edit was part of, if more of the same should join it. @type {unknown} */
  let undoGroup;

  /** The work with the place that the board has reached since the last edit. */
  const now = () => ({ ...store.state.doc, bookmark: results.bookmark() });

  /**
   * @param {Doc} doc
   * @param {boolean} shouldSeek whether the board must go to its place
   */
  function show(doc, shouldSeek) {
    for (const field of PASSING_ERRORS) store.setError(field);
    results.show(doc, shouldSeek);
    const canUndo = past.length > 0 || Boolean(doc.bookmark?.moves);
    store.update({ canUndo, canRedo: future.length > 0 });
  }

  /**
   * Makes a change that can be undone. `change` may move the core, and returns what else is new,
   * or nothing if there was no change after all.
   * @param {(doc: Doc) => Partial<Doc> | undefined} change
   * @param {{ undoGroup?: unknown, isContinuation?: boolean }} [options] an edit that `isMore` of the same `run`
   *   as the last is undone with it, as the letters of one word are
   */
  function edit(change, options = {}) {
    const before = now();
    const changes = change(before);
    if (!changes) return;
    if (!options.isContinuation || options.undoGroup !== undoGroup)
      past = recent([...past, before]);
    [future, undoGroup] = [[], options.undoGroup];
    show({ ...before, ...changes }, "bookmark" in changes);
  }

  /**
   * Changes something that is no loss to the user, such as the mode.
   * @param {Partial<Doc>} changes
   */
  function editWithoutUndo(changes) {
    const { doc } = store.state;
    const keys = /** @type {(keyof Doc)[]} */ (Object.keys(changes));
    if (keys.some((key) => changes[key] !== doc[key]))
      results.show({ ...doc, ...changes }, "bookmark" in changes);
  }

  /** @param {UndoHistory} undoHistory */
  function open(undoHistory) {
    ({ past, future } = undoHistory);
    undoGroup = undefined;
    show(undoHistory.doc, true);
  }

  open({ doc: DEFAULT_DOC, past, future });
  return {
    edit,
    editWithoutUndo,
    open,
    /** @returns {UndoHistory} */
    undoHistory: () => ({ doc: now(), past, future }),

    /**
     * Lets `change` take the board elsewhere. That is an edit only if it leaves a game behind.
     * @param {(doc: Doc) => Partial<Doc>} change
     */
    leaveGame(change) {
      if (store.state.playhead.author === "hand") edit(change);
      else editWithoutUndo(change(now()));
    },

    undo() {
      const doc = past.at(-1) ?? withoutLastMove(now());
      if (doc) open({ doc, past: past.slice(0, -1), future: [...future, now()] });
    },

    redo() {
      const doc = future.at(-1);
      if (doc) open({ doc, past: [...past, now()], future: future.slice(0, -1) });
    },
  };
}
