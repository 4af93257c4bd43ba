// Moving disks by hand: to play from the current position, or to edit the start or the goal.

import { textOf } from "../base/text.js";
import { bookmarkAt } from "../document/defaults.js";
import { bilingual } from "../i18n/index.js";
import { editedEndpoint } from "../state/selectors.js";

/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Endpoint, Mode } from "../types.js" */
/** @import { Loader } from "./loader.js" */
/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Player} player
 * @param {Loader} loader
 */
export function createHand(store, editor, player, loader) {
  /** @param {Mode} mode */
  function setMode(mode) {
    if (editedEndpoint(store.state)) editor.editWithoutUndo({ mode, bookmark: bookmarkAt("0") });
    else if (mode === "hand") editor.editWithoutUndo({ mode });
    // Watching resumes where the user's own moves left the solution.
    else
      editor.leaveGame(({ bookmark }) => ({
        mode,
        bookmark: bookmark && { ...bookmarkAt("0"), branchPoint: bookmark.branchPoint },
      }));
    player.stop();
  }

  /**
   * Lifts the top disk of `peg`, or while editing the `disk` that was pointed at.
   * @param {number} peg
   * @param {number} [disk]
   */
  function grab(peg, disk) {
    const isEditing = editedEndpoint(store.state);
    if (!isEditing) setMode("hand");
    const lifted = (isEditing && disk) || store.state.core.top(peg);
    const notice = lifted
      ? null
      : { words: bilingual((strings) => strings.emptyPeg(peg)), pegs: [peg] };
    store.update({ held: lifted ? { disk: lifted, peg } : null, notice });
  }

  /** @type {(from: number, to: number, wasDragged: boolean) => void} */
  function play(from, to, wasDragged) {
    editor.edit(() => {
      const { made, isWasted, refusal, blamed } = editor.move((core) => core.play(from, to));
      if (refusal) {
        store.update({ notice: { words: refusal, pegs: blamed } });
        return undefined;
      }
      player.animate(wasDragged ? undefined : made);
      if (isWasted)
        store.update({ notice: { words: bilingual((strings) => strings.notCloser), pegs: [] } });
      return {};
    });
  }

  /**
   * @param {number} peg
   * @param {boolean} [wasDragged] whether the disk is already there, and needs no flight
   */
  function drop(peg, wasDragged = false) {
    const { held, core } = store.state;
    const mode = editedEndpoint(store.state);
    store.update({ held: null });
    if (!held || held.peg === peg) return;
    if (mode) loader.loadStates(textOf(core.withDisk(mode, held.disk, peg)), { mode });
    else play(held.peg, peg, wasDragged);
  }

  return {
    setMode,
    grab,
    drop,
    release: () => store.update({ held: null }),
    /** @param {number} disk one that the user tried to drag from under others */
    refuseBuried: (disk) =>
      store.update({
        held: null,
        notice: { words: bilingual((strings) => strings.buried(disk)), pegs: [] },
      }),
    /** @param {number} peg */
    choosePeg(peg) {
      if (peg < store.state.currentCase.pegs) (store.state.held ? drop : grab)(peg);
    },
    hint() {
      setMode("hand");
      store.update({ hint: store.state.core.hint() ?? null });
    },
    finish() {
      editor.leaveGame(() => {
        editor.move((core) => core.continueByShortest());
        return { mode: "hand" };
      });
      player.animate();
      if (!store.state.playhead.atEnd) player.play();
    },
    again: () => editor.leaveGame(() => ({ bookmark: bookmarkAt("0"), mode: "hand" })),
    oneMore() {
      const { core, currentCase } = store.state;
      const isTower = core.letters("start", 0) !== undefined;
      (isTower ? loader.tower : loader.shuffle)(currentCase.disks + 1, { mode: "hand" });
    },
    /** @type {(end: Endpoint, node: number) => void} */
    setEndpointToNode: (end, node) =>
      loader.loadStates(textOf(store.state.core.withNode(end, node))),
  };
}
