// Going straight to a move.

import { failureOf, learn } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { spotAt } from "../document/defaults.js";

/** @import { CostRow } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Player } from "./player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Disks } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createJumper>} Jumper */

/**
 * @param {Store} store
 * @param {Desk} desk
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createJumper(store, desk, player, jobs) {
  /** @param {string} text a number or an expression */
  async function jump(text) {
    jobs.cancel("jump");
    player.pause();
    const { ask, puzzle, position } = store.frame;
    try {
      // The label of a huge position may have its middle left out, but it means "here".
      if (text !== position.label && !ask.goTo(text, text, 0)) {
        const { exact, knowledge } = await jobs.run(
          "jump",
          spotAt(text),
          ask.exactLength(),
          puzzle.rules,
        );
        // Whatever the user did in the meantime is the later wish.
        if (store.frame.position !== position) return;
        ask.importCache(knowledge);
        ask.goTo(text, exact, 0);
      }
      player.go(() => {});
      if (store.frame.view.tab === "skip") player.showSkip();
    } catch (thrown) {
      if (thrown !== CANCELLED && store.frame.position === position)
        store.setError("move", failureOf(thrown));
    }
  }

  return {
    jump,

    /** @param {number} tick of the timeline */
    scrub(tick) {
      const { summary, puzzle, position } = store.frame;
      // Under the adjacent rule a far place is slow to find, and a jump knows to use a worker.
      if (summary.isHeavy && puzzle.rules === "adjacent") jump(`${(100 * tick) / position.ticks}%`);
      else player.scrub(tick);
    },

    /** @param {CostRow} row */
    jumpToRow({ disk, stage }) {
      const { ask } = store.frame;
      desk.leaveGame(() => {
        ask.jumpToRow(disk, stage);
        return { mode: "watch" };
      });
      player.arrive(ask.position().lastMove);
    },

    /**
     * Goes to the first move of a line of the open call at `depth`, and picks out its disks.
     * @param {number} depth
     * @param {number} line
     * @param {Disks} tint
     */
    jumpToLine(depth, line, tint) {
      player.go((ask) => ask.jumpToLine(depth, line));
      store.update({ tint });
    },

    stepOver: () => player.go((ask) => ask.runToReturn(false)),
    stepOut: () => player.go((ask) => ask.runToReturn(true)),
  };
}
