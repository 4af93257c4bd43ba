// The work that a worker can do. Its core ends with it, so nothing here needs to be freed.

import { blobOf, bytesOf } from "../base/text.js";
import { encodeGif } from "../picture/gif.js";
import { generate, toUtf8 } from "./functions.js";
import { callCore } from "./instance.js";

/** @import { Opened, MoveIndex } from "#core" */
/** @import { Input } from "../types.js" */
/** @import { Bindings } from "./instance.js" */
/** @typedef {ReturnType<typeof createTasks>} Tasks */

/** A long text goes back with its blob, since making one on the page would cost a copy. */
const withBlob = (/** @type {Uint8Array} */ bytes) => ({ bytes, blob: blobOf(bytes) });

/**
 * One job of each name runs at a time, so work that may be wanted twice at once has two names.
 * @param {(fraction: number) => void} report tells the page how much is done
 */
export function createTasks(report) {
  /**
   * @param {Blob} text
   * @param {Omit<Input, "text">} options
   */
  async function read(text, { format, formatOverride, rules, pegs }) {
    const bytes = await bytesOf(text);
    return callCore((wasm) => {
      // Given `report`, the core takes as long as it needs, and so always has a result.
      const opened = wasm.open(bytes, format, formatOverride, rules, pegs, report);
      const { puzzle, summary } = /** @type {Opened} */ (opened);
      return { serialized: puzzle.serialize(), summary };
    });
  }

  /** @param {Blob} file */
  const decodeFile = async (file) => withBlob(toUtf8(await bytesOf(file)));

  /**
   * Does the slow arithmetic of a jump, after which the page can make it quickly.
   * @param {MoveIndex} target
   * @param {string} length of the timeline
   * @param {string} rules
   */
  const prepareJump = ({ exact, steps }, length, rules) =>
    callCore((wasm) => wasm.prepareJump(exact, steps, length, rules, report));

  return {
    readInput: read,
    readLastValidInput: read,
    inputFile: decodeFile,
    answerFile: decodeFile,
    jump: prepareJump,
    seek: prepareJump,
    /**
     * @param {Uint8Array} serialized
     * @param {number} caseIndex
     * @param {Blob} answer
     * @param {string | undefined} modulus
     */
    async check(serialized, caseIndex, answer, modulus) {
      const bytes = await bytesOf(answer);
      return callCore((wasm) => {
        const puzzle = wasm.OpenPuzzle.deserialize(serialized);
        puzzle.selectCase(caseIndex);
        return puzzle.check(bytes, modulus);
      });
    },
    /** @param {string} number */
    digits: (number) => callCore((wasm) => wasm.allDigits(number, report)),
    /** @param {Uint8Array} serialized */
    answer: (serialized) =>
      callCore((wasm) => wasm.OpenPuzzle.deserialize(serialized).wholeAnswer(report)),
    /** @param {Parameters<Bindings["testCases"]>} args */
    tests: (...args) => callCore((wasm) => wasm.testCases(...args)),
    /** @param {Parameters<typeof generate>} args */
    random: (...args) => withBlob(generate(...args)),
    /** @param {Parameters<typeof encodeGif>[0]} animation */
    gif: (animation) => encodeGif(animation, report),
  };
}
