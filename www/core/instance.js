// The running instance of the wasm. Every call to it passes through here, so that a trap is seen
// wherever it happens. A trap leaves the instance's memory in an unknown state, so the instance is
// dropped whole, with its puzzles, and a new one takes its place.

import { createBindings } from "core-bindings";
import { CRASHED, STALE_PUZZLE, isFailure } from "./failure.js";
import { needsWorker } from "./needs-worker.js";

/** @import { OpenPuzzle } from "#core" */
/** @typedef {typeof import("#core")} Bindings */
/** @typedef {ReturnType<typeof createHandle>} Handle */

let bindings = createBindings();
/** @type {WebAssembly.Module} */
let module;
let afterRestart = () => {};

/** @param {WebAssembly.Module} compiled */
export async function startCore(compiled) {
  module = compiled;
  await bindings.default({ module_or_path: module });
}

/** @param {() => void} listener runs after the code that met the trap, and before any event */
export function onRestart(listener) {
  afterRestart = listener;
}

function restart() {
  queueMicrotask(() => afterRestart());
  bindings = createBindings();
  bindings.initSync({ module });
}

/**
 * Throws what the core means to throw as it is, and `CRASHED` for anything else.
 * @template T
 * @param {(bindings: Bindings) => T} use
 */
export function callCore(use) {
  try {
    return use(bindings);
  } catch (thrown) {
    if (isFailure(thrown) || needsWorker(thrown)) throw thrown;
    console.error(thrown);
    restart();
    throw CRASHED;
  }
}

/**
 * Takes ownership of a puzzle in the wasm's memory. After a restart the handle is stale.
 * @param {OpenPuzzle} puzzle
 */
export function createHandle(puzzle) {
  const owner = bindings;
  const isStale = () => owner !== bindings;
  return {
    isStale,
    /** @type {<T>(use: (puzzle: OpenPuzzle) => T) => T} */
    call(use) {
      if (isStale()) throw STALE_PUZZLE;
      return callCore(() => use(puzzle));
    },
    free() {
      if (!isStale()) callCore(() => puzzle.free());
    },
  };
}
