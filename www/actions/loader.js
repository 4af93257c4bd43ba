// Giving the page another puzzle, or another way to read the one that it has.

import { catalogue, failureOf, generate } from "../engine.js";
import { CANCELLED } from "../jobs.js";
import { textOf } from "../text.js";
import { failure } from "../words/index.js";
import { createFileReader } from "./files.js";

/** @import { Jobs } from "../jobs.js" */
/** @import { Store } from "../store.js" */
/** @import { Mode, Reading, Text } from "../types.js" */
/** @import { Desk } from "../work/desk.js" */
/** @typedef {ReturnType<typeof createLoader>} Loader */

/**
 * @param {Store} store
 * @param {Desk} desk
 * @param {Jobs} jobs
 */
export function createLoader(store, desk, jobs) {
  const { maxDisks } = catalogue();

  /**
   * @param {Partial<Reading>} changes
   * @param {{ mode?: Mode, run?: string }} [options]
   */
  function reread(changes, { mode = "watch", run } = {}) {
    jobs.cancel("random");
    desk.edit(({ reading }) => ({ reading: { ...reading, ...changes }, mode }), {
      run,
      isMore: !!run,
    });
  }

  /**
   * Replaces the whole text. If it can be read, the board goes to its beginning.
   * @param {Text} input
   * @param {{ pick?: string, mode?: Mode, run?: string }} [options]
   */
  function load(input, { pick, ...options } = {}) {
    reread({ input, pick }, options);
    if (!store.frame.isStale) desk.amend({ place: null, caseIndex: 0 });
  }

  /**
   * @param {number} disks
   * @param {() => Text} write
   * @param {{ mode?: Mode, run?: string }} options
   */
  function loadOfSize(disks, write, options) {
    if (Number.isInteger(disks) && disks >= 1 && disks <= maxDisks)
      load(write(), { pick: "state", ...options });
    else
      store.setError(
        "disks",
        failure((say) => say.diskRange(maxDisks)),
      );
  }

  /** @type {(disks: number, options?: { mode?: Mode, run?: string }) => void} */
  const tower = (disks, options = {}) => loadOfSize(disks, () => textOf(`A^${disks}`), options);

  /** @type {(disks: number, options?: { mode?: Mode }) => void} */
  function shuffle(disks, options = {}) {
    const { pegs } = store.frame.puzzle;
    const write = () => {
      const bytes = new Uint8Array(disks);
      for (let index = 0; index < disks; index++) bytes[index] = 65 + Math.random() * pegs;
      // The largest disk stays off the last peg, so that there is something to solve.
      bytes[disks - 1] = 65 + Math.random() * (pegs - 1);
      return { bytes };
    };
    loadOfSize(disks, write, options);
  }

  return {
    load,
    tower,
    shuffle,
    loadFile: createFileReader(store, ({ reading }) => reading.input, load),
    /**
     * @param {Text} input
     * @param {{ isWhole: boolean, isMore: boolean }} typing
     */
    type(input, { isWhole, isMore }) {
      if (isWhole) return load(input);
      desk.edit(({ reading }) => ({ reading: { ...reading, input } }), { run: "input", isMore });
      return undefined;
    },
    /** @param {string} pick */
    rereadAs: (pick) => reread({ pick }),
    /** @param {string} format */
    setFormat: (format) => reread({ format, pick: undefined }),
    /** @param {number} caseIndex */
    selectCase: (caseIndex) =>
      desk.edit(() => ({ caseIndex, place: null, mode: "watch" }), { run: "case", isMore: true }),
    /** @param {string} modulus */
    setModulus: (modulus) => desk.edit(() => ({ modulus }), { run: "modulus", isMore: true }),

    /**
     * Loads a random input in the format at hand. It is named by the command that prints the same.
     * @param {string} disks
     * @param {string} seed
     */
    async random(disks, seed) {
      const { work, summary } = store.frame;
      const pick = work.reading.format === "auto" ? summary.format : work.reading.format;
      const quoted = (/** @type {string} */ text) => (/^\w+$/.test(text) ? text : `'${text}'`);
      const name = `hanoi gen --format ${pick} -n ${quoted(disks)} --seed ${quoted(seed)}`;
      try {
        const isQuick = /^\d{1,5}$/.test(disks) && /^\d+$/.test(seed);
        const bytes = isQuick
          ? generate(pick, disks, seed)
          : await jobs.run("random", pick, disks, seed);
        load({ bytes, name }, { pick });
      } catch (thrown) {
        if (thrown !== CANCELLED) store.setError("random", failureOf(thrown));
      }
    },
  };
}
