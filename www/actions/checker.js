// Checking the user's answer, and playing their moves on the board.

import { failureOf, lens } from "../engine.js";
import { readFile } from "./files.js";

/** @import { Text } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @import { Player } from "../player.js" */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/**
 * @param {Store} store
 * @param {Player} player
 */
export function createChecker(store, player) {
  /** @param {Text} [answer] */
  function check(answer = store.frame.answer) {
    if (store.frame.position.author === "list") {
      lens().followSolver();
      player.arrive();
    }
    const isBlank = typeof answer.source === "string" && !/\S/.test(answer.source);
    try {
      store.update({ answer, check: isBlank ? {} : { verdict: lens().check(answer.source) } });
    } catch (thrown) {
      store.update({ answer, check: { failure: failureOf(thrown) } });
    }
  }

  /** @param {number} moves */
  function replay(moves) {
    lens().replay(moves);
    store.update({ mode: "watch" });
    player.arrive();
  }

  return {
    check,
    /** @param {File} file */
    checkFile: (file) => readFile(store, "answer", file, check),
    playList() {
      replay(0);
      player.play();
    },
    /** An illegal move cannot be made, so the board stops just before it; a wasted one is played. */
    showFault() {
      replay((store.frame.check.verdict?.faultyMove ?? 1) - 1);
      player.step(1);
    },
  };
}
