// Giving the page another puzzle, or another way to read the one that it has.

import { blobOf, textOf } from "../base/text.js";
import { CANCELLED, failureOf } from "../core/failure.js";
import { catalogue, generate } from "../core/functions.js";
import { isRefused } from "../core/puzzle.js";
import { pageFailure } from "../i18n/index.js";
import { rulesInForce } from "../state/selectors.js";
import { createFileReader } from "./file-reader.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Editor } from "../document/editor.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Input, Mode, Text } from "../types.js" */
/** @typedef {ReturnType<typeof createLoader>} Loader */

/**
 * When the rules change, a judge's input is rewritten as two states if it has at most this many
 * disks.
 */
const MAX_REWRITTEN_DISKS = 10_000;

const LETTER_A = "A".charCodeAt(0);

/**
 * @param {Store} store
 * @param {Editor} editor
 * @param {Jobs} jobs
 */
export function createLoader(store, editor, jobs) {
  const { maxDisks } = catalogue();

  /**
   * @param {Partial<Input>} changes
   * @param {{ mode?: Mode, undoGroup?: string }} [options]
   */
  function reread(changes, { mode = "watch", undoGroup } = {}) {
    jobs.cancel("random");
    editor.edit(({ input }) => ({ input: { ...input, ...changes }, mode }), {
      undoGroup,
      isContinuation: Boolean(undoGroup),
    });
  }

  /**
   * Replaces the whole text. If it can be read, the board goes to its beginning.
   * @param {Text} text
   * @param {{ formatOverride?: string, rules?: Partial<Input>, mode?: Mode, undoGroup?: string }}
   *   [options]
   */
  function load(text, { formatOverride, rules = {}, ...options } = {}) {
    reread({ text, formatOverride, ...rules }, options);
    if (store.state.inputState === "ready")
      editor.editWithoutUndo({ bookmark: null, caseIndex: 0 });
  }

  /**
   * Loads states that the page has written, under the rules in force.
   * @param {Text} text
   * @param {{ mode?: Mode, undoGroup?: string }} [options]
   */
  function loadStates(text, options) {
    load(text, { formatOverride: "state", rules: rulesInForce(store.state), ...options });
  }

  /**
   * Keeps the text if it can be read under the new rules. Otherwise it is rewritten as its start
   * and goal, or failing that as a tower.
   * @param {{ rules: string, pegs: number }} rules
   */
  function setRules(rules) {
    const { core, summary, currentCase, inputState, doc } = store.state;
    if (inputState !== "ready") return reread(rules);
    const usesRemovedPeg = rules.pegs < currentCase.pegs && isRefused({ ...doc.input, ...rules });
    if (summary.takesRules && !usesRemovedPeg) return reread(rules);
    const start = core.letters("start", MAX_REWRITTEN_DISKS);
    const goal = core.letters("goal", MAX_REWRITTEN_DISKS);
    const text =
      start && goal && !usesRemovedPeg ? `${start} -> ${goal}` : `A^${currentCase.disks}`;
    return load(textOf(text), { formatOverride: "state", rules });
  }

  /**
   * @param {number} disks
   * @param {() => Text} write
   * @param {{ mode?: Mode, undoGroup?: string }} options
   */
  function loadOfSize(disks, write, options) {
    if (Number.isInteger(disks) && disks >= 1 && disks <= maxDisks) loadStates(write(), options);
    else
      store.setError(
        "disks",
        pageFailure((strings) => strings.diskRange(maxDisks)),
      );
  }

  /** @type {(disks: number, options?: { mode?: Mode, undoGroup?: string }) => void} */
  const tower = (disks, options = {}) => loadOfSize(disks, () => textOf(`A^${disks}`), options);

  /** @type {(disks: number, options?: { mode?: Mode }) => void} */
  function shuffle(disks, options = {}) {
    const { pegs } = rulesInForce(store.state);
    const write = () => {
      const bytes = new Uint8Array(disks);
      for (let index = 0; index < disks; index++) bytes[index] = LETTER_A + Math.random() * pegs;
      // The largest disk stays off the last peg, so that there is something to solve.
      bytes[disks - 1] = LETTER_A + Math.random() * (pegs - 1);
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
     * @param {Text} text
     * @param {{ replacesAll: boolean, isContinuation: boolean }} typing
     */
    type(text, { replacesAll, isContinuation }) {
      if (replacesAll) load(text);
      else
        editor.edit(({ input }) => ({ input: { ...input, text } }), {
          undoGroup: "input",
          isContinuation,
        });
    },
    /** @param {string} formatOverride */
    readAs: (formatOverride) => reread({ formatOverride }),
    /** @param {string} format */
    setFormat: (format) => reread({ format, formatOverride: undefined }),
    /** @param {number} caseIndex */
    selectCase: (caseIndex) =>
      editor.edit(() => ({ caseIndex, bookmark: null, mode: "watch" }), {
        undoGroup: "case",
        isContinuation: true,
      }),
    /** @param {string} modulus */
    setModulus: (modulus) =>
      editor.edit(() => ({ modulus }), { undoGroup: "modulus", isContinuation: true }),

    /**
     * Loads a random input in the current format. Its name is the command that prints the same
     * text.
     * @param {string} disks
     * @param {string} seed
     */
    async random(disks, seed) {
      const { doc, summary } = store.state;
      const format = doc.input.format === "auto" ? summary.format : doc.input.format;
      const quoted = (/** @type {string} */ text) => (/^\w+$/.test(text) ? text : `'${text}'`);
      const { rules, pegs } = doc.input;
      const flags = rules !== "classic" ? ` --rules ${rules}` : pegs > 3 ? ` --pegs ${pegs}` : "";
      const name = `hanoi gen --format ${format}${flags} -n ${quoted(disks)} --seed ${quoted(seed)}`;
      try {
        const args = /** @type {const} */ ([format, disks, seed, rules, pegs]);
        const isQuick = /^\d{1,4}$/.test(disks) && /^\d+$/.test(seed);
        const { bytes, blob } = isQuick
          ? { bytes: generate(...args), blob: undefined }
          : await jobs.run("random", ...args);
        if (blob) blobOf(bytes, blob);
        load({ bytes, name }, { formatOverride: format });
      } catch (thrown) {
        if (thrown !== CANCELLED) store.setError("random", failureOf(thrown));
      }
    },
  };
}
