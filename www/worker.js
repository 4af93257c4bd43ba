// Runs one slow conversion on a core of its own, so that ending the worker cancels it.

import { allDigits, evaluatePosition, failureOf, start, wholeAnswer } from "./engine.js";

/** @import { Source } from "./types.js" */

/** @param {number} progress */
const report = (progress) => postMessage({ progress });

export const tasks = {
  /** @param {Uint8Array} count */
  digits: (count) => allDigits(count, report),
  /**
   * @param {Source} source
   * @param {string} format
   */
  answer: (source, format) => wholeAnswer(source, format, report),
  /**
   * @param {string} text
   * @param {Uint8Array} length
   */
  position: (text, length) => evaluatePosition(text, length, report),
};

addEventListener("message", ({ data: { module, task, args } }) => {
  start(module)
    .then(() => postMessage({ result: Reflect.apply(Reflect.get(tasks, task), undefined, args) }))
    .catch((thrown) => postMessage({ failure: failureOf(thrown) }))
    // Unlike a rejection here, a reported error reaches the page.
    .catch((bug) => reportError(bug));
});
