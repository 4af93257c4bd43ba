// Moving disks by hand: to play from the current position, or to edit the start or the goal.

import { editedEnd } from "../state/selectors.js";
import { textOf } from "../base/text.js";
import { words } from "../i18n/index.js";
import { placeAt } from "../document/defaults.js";

/** @import { Player } from "./player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { End, Mode } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */
/** @import { Loader } from "./loader.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */

/**
 * @param {Store} store
 * @param {Desk} desk
 * @param {Player} player
 * @param {Loader} loader
 */
export function createHand(store, desk, player, loader) {
  /** @param {Mode} mode */
  function setMode(mode) {
    if (editedEnd(store.frame)) desk.amend({ mode, place: placeAt("0") });
    else if (mode === "hand") desk.amend({ mode });
    // Back to where the user's own moves left the solution.
    else
      desk.leaveGame(({ place }) => ({
        mode,
        place: place && { ...placeAt("0"), departure: place.departure },
      }));
    player.arrive();
  }

  /**
   * Lifts the top disk of `peg`, or while editing the `disk` that was pointed at.
   * @param {number} peg
   * @param {number} [disk]
   */
  function grab(peg, disk) {
    const isEditing = editedEnd(store.frame);
    if (!isEditing) setMode("hand");
    const lifted = (isEditing && disk) || store.frame.ask.top(peg);
    const notice = lifted ? null : { words: words((say) => say.emptyPeg(peg)), pegs: [peg] };
    store.update({ held: lifted ? { disk: lifted, peg } : null, notice });
  }

  /** @type {(from: number, to: number, wasCarried: boolean) => void} */
  function play(from, to, wasCarried) {
    desk.edit(() => {
      const { made, isWasted, refusal, blamed } = store.frame.ask.play(from, to);
      if (refusal) return void store.update({ notice: { words: refusal, pegs: blamed } });
      player.arrive(wasCarried ? undefined : made);
      if (isWasted) store.update({ notice: { words: words((say) => say.notCloser), pegs: [] } });
      return {};
    });
  }

  /**
   * @param {number} peg
   * @param {boolean} [wasCarried] whether the disk is already there, and needs no flight
   */
  function drop(peg, wasCarried = false) {
    const [{ held, ask }, mode] = [store.frame, editedEnd(store.frame)];
    store.update({ held: null });
    if (!held || held.peg === peg) return;
    if (mode) loader.loadStates(textOf(ask.withDisk(mode, held.disk, peg)), { mode });
    else play(held.peg, peg, wasCarried);
  }

  return {
    setMode,
    grab,
    drop,
    release: () => store.update({ held: null }),
    /** @param {number} disk one that lies under others, and was pulled at */
    refuse: (disk) =>
      store.update({ held: null, notice: { words: words((say) => say.buried(disk)), pegs: [] } }),
    /** @param {number} peg */
    choosePeg(peg) {
      if (peg < store.frame.puzzle.pegs) (store.frame.held ? drop : grab)(peg);
    },
    hint() {
      setMode("hand");
      store.update({ hint: store.frame.ask.hint() ?? null });
    },
    finish() {
      desk.leaveGame(() => {
        store.frame.ask.continueByShortest();
        return { mode: "hand" };
      });
      player.arrive();
      if (!store.frame.position.atEnd) player.play();
    },
    again: () => desk.leaveGame(() => ({ place: placeAt("0"), mode: "hand" })),
    oneMore() {
      const { ask, puzzle } = store.frame;
      const isTower = ask.letters("start", 0) !== undefined;
      (isTower ? loader.tower : loader.shuffle)(puzzle.disks + 1, { mode: "hand" });
    },
    /** @type {(end: End, node: number) => void} */
    setEndToNode: (end, node) => loader.loadStates(textOf(store.frame.ask.withNode(end, node))),
  };
}
