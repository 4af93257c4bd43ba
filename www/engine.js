// The only importer of the compiled core. It owns the one open puzzle and frees the one before.

import init, * as core from "#core";

/** @import { Failure, Format, Source } from "./types.js" */
/** @typedef {core.Lens} Lens */

/** @type {Lens} */
let current;

/** @param {WebAssembly.Module} module */
export async function start(module) {
  await init({ module_or_path: module });
}

/**
 * Opens a puzzle in place of the current one, which stays open if this throws.
 * @param {Source} source
 * @param {string} format
 * @param {number} caseIndex
 */
export function open(source, format, caseIndex) {
  const opened = new core.Lens(source, format, caseIndex);
  current?.free();
  current = opened;
}

export const lens = () => current;

/** @type {() => Format[]} */
export const formats = core.formats;

export { allDigits, decode, evaluatePosition, generate, maxTextBytes, wholeAnswer } from "#core";

/**
 * What the core found wrong with an input. Anything else that was thrown is a bug, and goes on.
 * @param {unknown} thrown
 * @returns {Failure}
 */
export function failureOf(thrown) {
  if (thrown instanceof Object && "failure" in thrown)
    return /** @type {Failure} */ (thrown.failure);
  throw thrown;
}
