// Going straight to a move.

import { failureOf } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { moveIndexAt } from "../document/defaults.js";

/** @import { CostRow } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Player } from "./player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { DiskRange } from "../types.js" */
/** @import { Editor } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createJumper>} Jumper */

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createJumper(store, editor, player, jobs) {
  /** @param {string} text a number or an expression */
  async function jump(text) {
    jobs.cancel("jump");
    player.pause();
    const { core, currentCase, playhead } = store.state;
    try {
      // The label of a huge position may have its middle left out, but it means "here".
      if (text !== playhead.label && !core.goTo(text, text, 0)) {
        const { exact, knowledge } = await jobs.run(
          "jump",
          moveIndexAt(text),
          core.exactLength(),
          currentCase.rules,
        );
        // Whatever the user did in the meantime is the later wish.
        if (store.state.playhead !== playhead) return;
        core.importCache(knowledge);
        core.goTo(text, exact, 0);
      }
      player.go(() => {});
      if (store.state.settings.tab === "skip") player.showSkip();
    } catch (thrown) {
      if (thrown !== CANCELLED && store.state.playhead === playhead)
        store.setError("move", failureOf(thrown));
    }
  }

  return {
    jump,

    /** @param {number} tick of the timeline */
    scrub(tick) {
      const { summary, currentCase, playhead } = store.state;
      // Under the adjacent rule a far place is slow to find, and a jump knows to use a worker.
      if (summary.isHeavy && currentCase.rules === "adjacent")
        jump(`${(100 * tick) / playhead.ticks}%`);
      else player.scrub(tick);
    },

    /** @param {CostRow} row */
    jumpToRow({ disk, stage }) {
      const { core } = store.state;
      editor.leaveGame(() => {
        core.jumpToRow(disk, stage);
        return { mode: "watch" };
      });
      player.arrive(core.position().lastMove);
    },

    /**
     * Goes to the first move of a line of the open call at `depth`, and picks out its disks.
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
