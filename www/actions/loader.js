// Giving the page another puzzle, or another way to read the one that it has.

import { catalogue, failureOf, generate, openText } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { blobOf, textOf } from "../base/text.js";
import { failure } from "../i18n/index.js";
import { createFileReader } from "./file-reader.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Mode, Reading, Text } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createLoader>} Loader */

/** A judge's puzzle of more disks than this is not written out again for other rules. */
const MOST_REWRITTEN = 10_000;

/** @type {(reading: Reading, rules: Partial<Reading>) => boolean} */
function fits(reading, rules) {
  try {
    openText(reading.input.bytes, { ...reading, ...rules })?.puzzle.free();
    return true;
  } catch (thrown) {
    return !failureOf(thrown);
  }
}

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
   * @param {{ pick?: string, rules?: Partial<Reading>, mode?: Mode, run?: string }} [options]
   */
  function load(input, { pick, rules = {}, ...options } = {}) {
    reread({ input, pick, ...rules }, options);
    if (!store.frame.isStale) desk.amend({ place: null, caseIndex: 0 });
  }

  /**
   * Loads states that the page has written, under the rules on show: those may be a judge's.
   * @param {Text} input
   * @param {{ mode?: Mode, run?: string }} [options]
   */
  function loadStates(input, options) {
    const { work, puzzle, isStale } = store.frame;
    const { rules, pegs } = isStale ? work.reading : puzzle;
    load(input, { pick: "state", rules: { rules, pegs }, ...options });
  }

  /**
   * Keeps the text where it can be read under the new rules too, and otherwise takes a tower.
   * @param {{ rules: string, pegs: number }} rules
   */
  function setRules(rules) {
    const { ask, summary, puzzle, isStale, work } = store.frame;
    const ends = /** @type {const} */ (["start", "goal"]).map((end) =>
      ask.letters(end, MOST_REWRITTEN),
    );
    const namesLostPeg = rules.pegs < puzzle.pegs && !isStale && !fits(work.reading, rules);
    if (isStale || (summary.takesRules && !namesLostPeg)) return reread(rules);
    const isWritable = ends.every((end) => end) && !namesLostPeg;
    return load(textOf(isWritable ? ends.join(" -> ") : `A^${puzzle.disks}`), {
      pick: "state",
      rules,
    });
  }

  /**
   * @param {number} disks
   * @param {() => Text} write
   * @param {{ mode?: Mode, run?: string }} options
   */
  function loadOfSize(disks, write, options) {
    if (Number.isInteger(disks) && disks >= 1 && disks <= maxDisks) loadStates(write(), options);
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
    const { pegs } = store.frame.isStale ? store.frame.work.reading : store.frame.puzzle;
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
    loadStates,
    setRules,
    tower,
    shuffle,
    loadFile: createFileReader(store, jobs, "input", load),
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
      const { rules, pegs } = work.reading;
      const flags = rules !== "classic" ? ` --rules ${rules}` : pegs > 3 ? ` --pegs ${pegs}` : "";
      const name = `hanoi gen --format ${pick}${flags} -n ${quoted(disks)} --seed ${quoted(seed)}`;
      try {
        const args = /** @type {const} */ ([pick, disks, seed, rules, pegs]);
        const isQuick = /^\d{1,4}$/.test(disks) && /^\d+$/.test(seed);
        const { bytes, blob } = isQuick
          ? { bytes: generate(...args), blob: undefined }
          : await jobs.run("random", ...args);
        if (blob) blobOf(bytes, blob);
        load({ bytes, name }, { pick });
      } catch (thrown) {
        if (thrown !== CANCELLED) store.setError("random", failureOf(thrown));
      }
    },
  };
}
