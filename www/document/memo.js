// Keeps one result, which may arrive later, for as long as what it was computed from is unchanged.

import { changeDetector } from "../base/change-detector.js";
import { failureOf, isFailure } from "../core/failure.js";

/** @import { Failure } from "#core" */

/**
 * @template T
 * @typedef {{ isPending?: true, value?: T, failure?: Failure }} Outcome
 */

/**
 * @template T
 * @typedef {object} Memo
 * @property {(key: unknown[], compute: () => T | Promise<T>) => Outcome<T>} get calls `compute`
 *   only if `key` differs from the last one
 * @property {(key: unknown[], failure: Failure) => void} fail sets the outcome for `key`
 * @property {() => void} forget
 */

/**
 * @template T
 * @param {object} [handlers] for results that arrive later
 * @param {() => void} [handlers.onSettled] called when one arrives
 * @param {() => void} [handlers.cancel] stops the work on one that is no longer wanted
 * @param {(value: T) => void} [handlers.discard] takes one that arrives all the same
 * @returns {Memo<T>}
 */
export function createMemo({ onSettled, cancel, discard } = {}) {
  let hasChanged = changeDetector();
  /** @type {Outcome<T>} */
  let outcome = {};

  /** @param {Promise<T>} promise */
  async function settleLater(promise) {
    const pending = (outcome = { isPending: true });
    /** @type {Outcome<T>} */
    const settled = await promise.then(
      (value) => ({ value }),
      (thrown) => ({ failure: failureOf(thrown) }),
    );
    if (outcome === pending) {
      outcome = settled;
      onSettled?.();
    } else if (settled.value) {
      discard?.(settled.value);
    }
  }

  function forget() {
    hasChanged = changeDetector();
    outcome = {};
    cancel?.();
  }

  return {
    forget,

    get(key, compute) {
      if (!hasChanged(...key)) return outcome;
      outcome = {};
      cancel?.();
      try {
        const value = compute();
        if (value instanceof Promise) settleLater(value);
        else outcome = { value };
      } catch (thrown) {
        if (!isFailure(thrown)) forget();
        outcome = { failure: failureOf(thrown) };
      }
      return outcome;
    },

    fail(key, failure) {
      forget();
      hasChanged(...key);
      outcome = { failure };
    },
  };
}
