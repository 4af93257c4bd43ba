// Taking the user's answer, and playing their moves on the board.

import { placeAt, spotAt } from "../document/defaults.js";
import { createFileReader } from "./file-reader.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Player } from "./player.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Text } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/**
 * @param {Store} store
 * @param {Desk} desk
 * @param {Player} player
 * @param {Jobs} jobs
 */
export function createChecker(store, desk, player, jobs) {
  /** @type {(answer: Text, typing?: { isMore: boolean }) => void} */
  const type = (answer, typing) => desk.edit(() => ({ answer }), { run: "answer", ...typing });

  /** @param {number} moves */
  const replay = (moves) =>
    desk.leaveGame(() => ({
      place: { ...placeAt("0"), author: "list", spot: spotAt(String(moves)) },
      mode: "watch",
    }));

  return {
    type,
    loadFile: createFileReader(store, jobs, "answer", type),
    playList() {
      replay(0);
      player.play();
    },
    /** A wasted move is seen being made; an illegal one cannot be. */
    showFault() {
      const { faultShowsAt = 0, faultyMove } = store.frame.check.verdict ?? {};
      replay(faultShowsAt);
      if (faultShowsAt === faultyMove) player.arrive(store.frame.position.lastMove);
    },
  };
}
