// Going straight to a move.

import { failureOf } from "../core/failure.js";

/** @import { Stage } from "#core" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @import { DiskRange } from "../types.js" */
/** @import { BoardMover } from "./board-mover.js" */
/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof createJumper>} Jumper */

/** A stage has no more blocks than this. */
const BLOCKS_IN_STAGE = 2;

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Player} player
 * @param {BoardMover} moveBoard
 */
export function createJumper(store, editor, player, moveBoard) {
  function finishJump() {
    player.endEditing();
    player.stop();
    const { settings, playhead } = store.state;
    if (settings.tab === "skip") player.showSkip();
    else store.update({ isSkipOffered: Boolean(playhead.stage && playhead.lastMove) });
  }

  /** @param {string} text a number or an expression */
  function jump(text) {
    player.pause();
    try {
      // The label of a huge move number may lack its middle digits, and then cannot be parsed.
      const isThere = text === store.state.playhead.label;
      moveBoard((core) => (isThere ? core.endPause() : core.goTo(text, text, 0)), finishJump);
    } catch (thrown) {
      store.setError("move", failureOf(thrown));
    }
  }

  /**
   * Goes to where the first `blocks` of a stage have been played.
   * @type {(stage: Stage, blocks: number) => void}
   */
  function enterStage(stage, blocks) {
    store.clearRequestErrors();
    editor.leaveGame(() => {
      editor.move((core) => core.goToStage(stage, blocks));
      return { mode: "watch" };
    });
    player.stop();
  }

  return {
    jump,

    /** Goes to the move at which a stage is complete. @param {Stage} stage */
    goToStage: (stage) => enterStage(stage, BLOCKS_IN_STAGE),

    /** @type {(stage: Stage, blocks: unknown[]) => void} */
    playStage(stage, blocks) {
      enterStage(stage, 0);
      player.playInTurn(blocks.map((_, index) => (core) => core.goToStage(stage, index + 1)));
    },

    /**
     * Goes to the open call at `depth` as it begins, and from there down `lines` of the program.
     * @param {number} depth
     * @param {number[]} lines
     * @param {DiskRange} highlight the disks of the call or the move that this reaches
     */
    goToLine(depth, lines, { smallest, largest }) {
      player.go(
        (core) => core.goToLine(depth, Uint8Array.from(lines)),
        () => store.update({ highlight: { smallest, largest } }),
      );
    },

    stepInto: () => player.go((core) => core.stepInto()),
    stepOver: () => player.go((core) => core.stepOver()),
    stepOut: () => player.go((core) => core.stepOut()),
    stepBackInto() {
      player.go((core) => core.stepBackInto());
      store.update({ block: null });
    },

    acceptSkipOffer() {
      store.setSettings({ tab: "skip" });
      store.update({ isSkipOffered: false });
      player.showSkip();
    },
  };
}
