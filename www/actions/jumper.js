// Going straight to a move.

import { failureOf, lens } from "../engine.js";

/** @import { CostRow, Failure } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @import { Player } from "../player.js" */
/** @import { Jobs } from "./jobs.js" */
/** @typedef {ReturnType<typeof createJumper>} Jumper */

/**
 * @param {Store} store
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createJumper(store, player, jobs) {
  /** @param {Failure} failure */
  const refuse = (failure) => store.setError("move", failure);

  return {
    /** @param {string} text a number or an expression */
    jump(text) {
      jobs.cancel();
      player.pause();
      player.watch();
      // The label of a huge position may have its middle left out, but it means "here".
      if (text === store.frame.position.label) return player.arrive();
      try {
        if (lens().jump(text)) return player.arrive();
      } catch (thrown) {
        return refuse(failureOf(thrown));
      }
      const departure = store.frame.position;
      /** @param {Uint8Array} position */
      const land = (position) => {
        // Whatever the user did in the meantime is the later wish.
        if (store.frame.position !== departure) return;
        lens().jumpToPacked(position, text);
        player.arrive();
      };
      jobs.run("position", [text, lens().packedLength()], land, refuse);
    },

    /** @param {CostRow} row */
    jumpToRow({ disk, stage }) {
      lens().jumpToRow(disk, stage);
      store.update({ mode: "watch" });
      player.arrive(lens().position().lastMove);
    },
  };
}
