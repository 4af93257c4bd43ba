// Moving disks by hand: to play from the current position, or to edit the start or the goal.

import { lens } from "../engine.js";
import { isEditing } from "../frame.js";
import { words } from "../words/index.js";

/** @import { End, Mode } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @import { Player } from "../player.js" */
/** @import { Loader } from "./loader.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */

/**
 * @param {Store} store
 * @param {Player} player
 * @param {Loader} loader
 */
export function createHand(store, player, loader) {
  /** Where in which puzzle's solution the game began, to go back there afterwards. */
  let departure = { puzzle: store.frame.puzzle, label: "0" };

  /** @param {Mode} mode */
  function setMode(mode) {
    const { puzzle, position } = store.frame;
    if (mode !== "hand" && position.author !== "solver") {
      lens().followSolver();
      const canReturn = departure.puzzle === puzzle && !departure.label.includes("…");
      if (canReturn) lens().jump(departure.label);
    }
    // An end is edited where the solution has it, so the board always shows the current state.
    if (mode === "goal") lens().scrub(lens().position().ticks);
    else if (mode === "start" || isEditing(store.frame)) lens().scrub(0);
    store.update({ mode });
    player.arrive();
  }

  /**
   * Lifts the top disk of `peg`, or while editing the `disk` that was pointed at.
   * @param {number} peg
   * @param {number} [disk]
   */
  function grab(peg, disk) {
    if (!isEditing(store.frame)) setMode("hand");
    const lifted = (isEditing(store.frame) && disk) || lens().top(peg);
    const notice = lifted ? null : { words: words((say) => say.emptyPeg(peg)), pegs: [peg] };
    store.update({ held: lifted ? { disk: lifted, peg } : null, notice });
  }

  /**
   * @param {number} peg
   * @param {boolean} [wasCarried] whether the disk is already there, and needs no flight
   */
  function drop(peg, wasCarried = false) {
    const { held, mode, puzzle, position } = store.frame;
    if (!held || held.peg === peg) return store.update({ held: null });
    if (isEditing(store.frame)) {
      loader.loadAs({ source: lens().withDisk(mode, held.disk, peg) }, "state");
      return setMode(mode);
    }
    const { made, isCloser, refusal, pegs } = lens().play(held.peg, peg);
    if (!made) return store.update({ held: null, notice: { words: refusal, pegs } });
    if (position.author === "solver") departure = { puzzle, label: position.label };
    player.arrive(wasCarried ? undefined : made);
    if (!isCloser) store.update({ notice: { words: words((say) => say.notCloser), pegs: [] } });
  }

  return {
    setMode,
    grab,
    drop,
    release: () => store.update({ held: null }),
    /** @param {number} peg */
    choosePeg: (peg) => (store.frame.held ? drop(peg) : grab(peg)),
    undo: () => player.arrive(lens().undo()),
    hint() {
      setMode("hand");
      store.update({ hint: lens().hint() ?? null });
    },
    finish() {
      lens().continueByShortest();
      setMode("hand");
      if (!store.frame.position.atEnd) player.play();
    },
    /**
     * @param {End} end
     * @param {number} node
     */
    setEndToNode: (end, node) => loader.loadAs({ source: lens().withNode(end, node) }, "state"),
  };
}
