// A result that is kept for as long as what it was derived from stands, and no longer.

import { changeDetector } from "../base/change-detector.js";
import { failureOf } from "../core/puzzle.js";

/** @import { Failure } from "#core" */

/**
 * @template T
 * @typedef {{ value?: T, failure?: Failure }} Outcome neither while it is on its way
 */

/**
 * @template T
 * @param {() => void} onLate hears of a result that was not ready at once
 * @param {() => void} stop ends whatever is still working on an earlier one
 */
export function derived(onLate, stop) {
  let hasChanged = changeDetector();
  /** @type {Outcome<T>} */
  let outcome = {};

  function forget() {
    [hasChanged, outcome] = [changeDetector(), {}];
    stop();
  }

  /**
   * @param {unknown[]} key
   * @param {() => T | Promise<T>} derive
   */
  function get(key, derive) {
    if (!hasChanged(...key)) return outcome;
    const awaited = (outcome = {});
    stop();
    /** @param {Outcome<T>} late */
    const settle = (late) => {
      if (outcome !== awaited) return;
      outcome = late;
      onLate();
    };
    try {
      const value = derive();
      if (!(value instanceof Promise)) return (outcome = { value });
      value.then(
        (value) => settle({ value }),
        (thrown) => settle({ failure: failureOf(thrown) }),
      );
    } catch (thrown) {
      outcome = { failure: failureOf(thrown) };
    }
    return outcome;
  }

  return { get, forget };
}
