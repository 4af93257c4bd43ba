// The work that a worker can do. Its core ends with it, so nothing here needs to be freed.

import { encodeGif } from "../picture/gif.js";
import { generate, toUtf8 } from "./functions.js";
import { callCore } from "./instance.js";

/** @import { Opened, MoveIndex } from "#core" */
/** @import { Input } from "../types.js" */
/** @import { Bindings } from "./instance.js" */
/** @typedef {ReturnType<typeof createTasks>} Tasks */

/**
 * One job of each name runs at a time, so work that may be wanted twice at once has two names.
 * @param {(fraction: number) => void} report tells the page how much is done
 */
export function createTasks(report) {
  /**
   * @param {Uint8Array} bytes
   * @param {Omit<Input, "text">} options
   */
  function read(bytes, { format, formatOverride, rules, pegs }) {
    return callCore((wasm) => {
      // Given `report`, the core takes as long as it needs, and so always has a result.
      const opened = wasm.open(bytes, format, formatOverride, rules, pegs, report);
      const { puzzle, summary } = /** @type {Opened} */ (opened);
      return { serialized: puzzle.serialize(), summary };
    });
  }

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
    inputFile: toUtf8,
    answerFile: toUtf8,
    jump: prepareJump,
    seek: prepareJump,
    /**
     * @param {Uint8Array} serialized
     * @param {number} caseIndex
     * @param {Uint8Array} answer
     * @param {string | undefined} modulus
     */
    check(serialized, caseIndex, answer, modulus) {
      return callCore((wasm) => {
        const puzzle = wasm.OpenPuzzle.deserialize(serialized);
        puzzle.selectCase(caseIndex);
        return puzzle.check(answer, modulus);
      });
    },
    /** @param {string} number */
    digits: (number) => callCore((wasm) => wasm.allDigits(number, report)),
    /** @param {Uint8Array} serialized */
    answer: (serialized) =>
      callCore((wasm) => wasm.OpenPuzzle.deserialize(serialized).wholeAnswer(report)),
    /** @param {Parameters<Bindings["testCases"]>} args */
    tests: (...args) => callCore((wasm) => wasm.testCases(...args)),
    random: generate,
    /** @param {Parameters<typeof encodeGif>[0]} animation */
    gif: (animation) => encodeGif(animation, report),
  };
}
