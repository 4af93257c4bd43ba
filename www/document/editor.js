// The one home of the user's work. Every change to it passes through here, and can be undone.

import { BLANK } from "./defaults.js";
import { createResults } from "./results.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Chain, Work } from "../types.js" */
/** @typedef {ReturnType<typeof createDesk>} Desk */

/** The oldest steps are forgotten past this many, or this many bytes of their texts. */
const KEPT = { steps: 100, bytes: 256e6 };

/** These are about a request that failed, and mean nothing once the work has changed. */
const PASSING_ERRORS = /** @type {const} */ (["link", "disks", "random"]);

/** @param {Work[]} past */
function recent(past) {
  const texts = new Set();
  let bytes = 0;
  const tooOld = past.findLastIndex(({ reading, shown, answer }, index) => {
    for (const text of [reading.input, shown.input, answer]) {
      if (!texts.has(text)) bytes += text.bytes.length;
      texts.add(text);
    }
    return past.length - index > (bytes > KEPT.bytes ? 1 : KEPT.steps);
  });
  return past.slice(tooOld + 1);
}

/**
 * A game that came by a link has no steps behind it, but its moves can still be taken back.
 * @param {Work} work
 * @returns {Work | undefined}
 */
function withoutLastMove({ place, ...work }) {
  if (!place?.moves) return undefined;
  return { ...work, place: { ...place, moves: place.moves.slice(0, -2), spot: undefined } };
}

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createDesk(store, jobs) {
  const results = createResults(store, jobs);
  /** @type {Work[]} */
  let past = [];
  /** @type {Work[]} */
  let future = [];
  /** What the last edit was part of, if more of the same should join it. @type {unknown} */
  let run;

  /** The work with the place that the board has reached since the last edit. */
  const now = () => ({ ...store.frame.work, place: results.place() });

  /**
   * @param {Work} work
   * @param {boolean} isElsewhere whether the board must go to its place
   */
  function show(work, isElsewhere) {
    for (const field of PASSING_ERRORS) store.setError(field);
    results.show(work, isElsewhere);
    const canUndo = past.length > 0 || Boolean(work.place?.moves);
    store.update({ canUndo, canRedo: future.length > 0 });
  }

  /**
   * Makes a change that can be undone. `change` may move the core, and returns what else is new,
   * or nothing if there was no change after all.
   * @param {(work: Work) => Partial<Work> | undefined} change
   * @param {{ run?: unknown, isMore?: boolean }} [options] an edit that `isMore` of the same `run`
   *   as the last is undone with it, as the letters of one word are
   */
  function edit(change, options = {}) {
    const before = now();
    const changes = change(before);
    if (!changes) return;
    if (!options.isMore || options.run !== run) past = recent([...past, before]);
    [future, run] = [[], options.run];
    show({ ...before, ...changes }, "place" in changes);
  }

  /**
   * Changes something that is no loss to the user, such as the mode.
   * @param {Partial<Work>} changes
   */
  function amend(changes) {
    const { work } = store.frame;
    const keys = /** @type {(keyof Work)[]} */ (Object.keys(changes));
    if (keys.some((key) => changes[key] !== work[key]))
      results.show({ ...work, ...changes }, "place" in changes);
  }

  /** @param {Chain} chain */
  function open(chain) {
    ({ past, future } = chain);
    run = undefined;
    show(chain.work, true);
  }

  open({ work: BLANK, past, future });
  return {
    edit,
    amend,
    open,
    /** @returns {Chain} */
    chain: () => ({ work: now(), past, future }),

    /**
     * Lets `change` take the board elsewhere. That is an edit only if it leaves a game behind.
     * @param {(work: Work) => Partial<Work>} change
     */
    leaveGame(change) {
      if (store.frame.position.author === "hand") edit(change);
      else amend(change(now()));
    },

    undo() {
      const work = past.at(-1) ?? withoutLastMove(now());
      if (work) open({ work, past: past.slice(0, -1), future: [...future, now()] });
    },

    redo() {
      const work = future.at(-1);
      if (work) open({ work, past: [...past, now()], future: future.slice(0, -1) });
    },
  };
}
