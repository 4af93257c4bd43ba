// The running instance of the wasm. Every call to it passes through here.

import * as bindings from "#core";

/** @import { OpenPuzzle } from "#core" */
/** @typedef {typeof import("#core")} Bindings */
/** @typedef {ReturnType<typeof createHandle>} Handle */

/** @param {WebAssembly.Module} module */
export async function startCore(module) {
  await bindings.default({ module_or_path: module });
}

/**
 * @template T
 * @param {(bindings: Bindings) => T} use
 */
export const callCore = (use) => use(bindings);

/**
 * Takes ownership of a puzzle in the wasm's memory.
 * @param {OpenPuzzle} puzzle
 */
export function createHandle(puzzle) {
  return {
    /** @type {<T>(use: (puzzle: OpenPuzzle) => T) => T} */
    call: (use) => callCore(() => use(puzzle)),
    free: () => callCore(() => puzzle.free()),
  };
}
