// A failure is an error that has a message for the user. The core throws one for any bad input.

import { pageFailure } from "../i18n/index.js";

/** @import { Failure } from "#core" */

/** What a job is rejected with when it is stopped. */
export const CANCELLED = pageFailure((strings) => strings.cancelled);

/** What a call or a job throws if the core traps during it. */
export const CRASHED = pageFailure((strings) => strings.crashed);

/**
 * Thrown by a puzzle that was lost in a trap. It is no failure: the call itself was not at fault.
 */
export const STALE_PUZZLE = new Error("The puzzle was lost when the core restarted");

/** @param {unknown} thrown */
export const isCrash = (thrown) => thrown === CRASHED || thrown === STALE_PUZZLE;

/**
 * For code that must carry on after a trap. Returns nothing if there was one.
 * @template T
 * @param {() => T} action
 */
export function unlessCrashed(action) {
  try {
    return action();
  } catch (thrown) {
    if (isCrash(thrown)) return undefined;
    throw thrown;
  }
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Failure}
 */
export const isFailure = (thrown) => thrown instanceof Object && "words" in thrown;

/**
 * For a `catch`. Whatever is not a failure is thrown again.
 * @param {unknown} thrown
 */
export function failureOf(thrown) {
  if (isFailure(thrown)) return thrown;
  throw thrown;
}
