// Opening puzzles. A text that cannot be read leaves the last good puzzle as it is.

import { failureOf, generate, lens, open } from "../engine.js";
import { readFile, textOf } from "./files.js";

/** @import { Failure, Source, Text } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @import { Player } from "../player.js" */
/** @typedef {ReturnType<typeof createLoader>} Loader */

/**
 * @param {Store} store
 * @param {Player} player
 * @param {() => void} onOpened
 */
export function createLoader(store, player, onOpened) {
  /** Whether the menu names a format for one text's sake, rather than by the user's choice. */
  let isBorrowed = false;

  /**
   * @param {Source} source
   * @param {string} format
   * @param {number} [caseIndex]
   * @returns {Failure | undefined}
   */
  function tryOpen(source, format, caseIndex = 0) {
    try {
      open(source, format, caseIndex);
    } catch (thrown) {
      return failureOf(thrown);
    }
    const { text } = store.frame.remainder;
    const remainder = { text, ...lens().remainder(text) };
    store.update({ source, puzzle: lens().summary(), ask: lens(), remainder, mode: "watch" });
    store.setError("random");
    player.arrive();
    onOpened();
    return undefined;
  }

  /**
   * Shows `input` in the box and opens it, and says whether it could.
   * @param {Text} input
   * @param {string} [format]
   * @param {number} [caseIndex]
   */
  function load(input, format = store.frame.format, caseIndex = 0) {
    store.update({ input, format });
    const failure = tryOpen(input.source, format, caseIndex);
    // An emptied box is on its way to other text, and needs no scolding.
    store.setError(
      "input",
      input.source === "" ? undefined : (failure ?? store.frame.puzzle.answerFailure),
    );
    return !failure;
  }

  /**
   * Loads new text. A borrowed format is kept only for as long as it fits.
   * @param {Text} input
   */
  function loadText(input) {
    if (!load(input) && isBorrowed && store.frame.format !== "auto") load(input, "auto");
  }

  /**
   * Loads a text of a known format. The menu names it only if detection would choose another.
   * @param {Text} input
   * @param {string} format
   */
  function loadAs(input, format) {
    isBorrowed = true;
    return (load(input, "auto") && store.frame.puzzle.format === format) || load(input, format);
  }

  return {
    load,
    loadText,
    loadAs,
    /** @param {File} file */
    loadFile: (file) => readFile(store, "input", file, loadText),
    /** @param {string} format */
    rereadAs: (format) => loadAs(store.frame.input, format),
    /** @param {string} format */
    setFormat(format) {
      isBorrowed = false;
      load(store.frame.input, format);
    },
    /** @param {number} index */
    selectCase: (index) => tryOpen(store.frame.source, store.frame.puzzle.format, index),

    /** @param {string} text */
    setModulus(text) {
      store.update({ typedModulus: text });
      try {
        store.update({ remainder: { text, ...lens().remainder(text) } });
        store.setError("modulus");
      } catch (thrown) {
        store.setError("modulus", failureOf(thrown));
      }
    },

    /**
     * Loads a random input in the current format, and returns the command that prints the same.
     * @param {string} disks
     * @param {string} seed
     */
    random(disks, seed) {
      const { format: chosen, puzzle } = store.frame;
      const format = chosen === "auto" ? puzzle.format : chosen;
      try {
        const input = textOf(generate(format, disks, seed), format);
        if (chosen === "auto" || isBorrowed) loadAs(input, format);
        else load(input);
        return `hanoi gen --format ${format} -n ${store.frame.puzzle.disks} --seed ${seed}`;
      } catch (thrown) {
        store.setError("random", failureOf(thrown));
        return "";
      }
    },
  };
}
