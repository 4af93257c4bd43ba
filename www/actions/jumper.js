// Going straight to a move.

import { CANCELLED, failureOf } from "../core/failure.js";
import { moveIndexAt } from "../document/defaults.js";

/** @import { CostRow } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @import { DiskRange } from "../types.js" */
/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof createJumper>} Jumper */

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createJumper(store, editor, player, jobs) {
  /**
   * Has a worker do the arithmetic of a jump, and then makes it.
   * @param {string} text
   */
  async function jumpSlowly(text) {
    const { core, currentCase, playhead } = store.state;
    const job = jobs.run("jump", moveIndexAt(text), core.exactLength(), currentCase.rules);
    // If the user has moved the board in the meantime, the jump is no longer wanted.
    const isWanted = () => store.state.playhead === playhead;
    try {
      const { exact, cache } = await job;
      if (!isWanted()) return;
      editor.move((core) => {
        core.importCache(cache);
        core.goTo(text, exact, 0);
      });
      finishJump();
    } catch (thrown) {
      if (thrown !== CANCELLED && isWanted()) store.setError("move", failureOf(thrown));
    }
  }

  function finishJump() {
    player.endEditing();
    player.stop();
    if (store.state.settings.tab === "skip") player.showSkip();
  }

  /** @param {string} text a number or an expression */
  function jump(text) {
    jobs.cancel("jump");
    player.pause();
    try {
      // The label of a huge move number may lack its middle digits, and then cannot be parsed.
      const isThere = text === store.state.playhead.label;
      if (isThere || editor.move((core) => core.goTo(text, text, 0))) finishJump();
      else jumpSlowly(text);
    } catch (thrown) {
      store.setError("move", failureOf(thrown));
    }
  }

  return {
    jump,

    /** @param {number} tick of the timeline */
    scrub(tick) {
      const { summary, currentCase, playhead } = store.state;
      // Under the adjacent rule a far move is slow to find, and only a jump can use a worker.
      if (summary.isSlowToSolve && currentCase.rules === "adjacent")
        jump(`${(100 * tick) / playhead.ticks}%`);
      else player.scrub(tick);
    },

    /** @param {CostRow} row */
    jumpToRow({ disk, stage }) {
      editor.leaveGame(() => {
        editor.move((core) => core.jumpToRow(disk, stage));
        return { mode: "watch" };
      });
      player.animate(store.state.playhead.lastMove);
    },

    /**
     * Goes to the first move of a line of the open call at `depth`, and highlights its disks.
     * @param {number} depth
     * @param {number} line
     * @param {DiskRange} highlight
     */
    jumpToLine(depth, line, highlight) {
      player.go((core) => core.jumpToLine(depth, line));
      store.update({ highlight });
    },

    stepOver: () => player.go((core) => core.runToReturn(false)),
    stepOut: () => player.go((core) => core.runToReturn(true)),
  };
}
