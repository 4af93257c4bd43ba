// Binaryen's wasm-opt makes the core somewhat smaller. The build goes on without it.

import { renameSync, rmSync } from "node:fs";
import { output, succeeds, which } from "./shell.js";

/** Debian 12's version 108 cannot read the module. This is the oldest that is known to. */
const OLDEST_VERSION = 121;

const OPTIONS = [
  "-Oz",
  // Browsers optimise a function between calls, so hot loops must not be folded into their callers.
  "--one-caller-inline-max-function-size",
  "60",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--enable-simd",
];

/** @param {string} reason */
const goOnWithout = (reason) => console.log(`${reason}, so the core will be a little larger`);

/**
 * The wasm-opt on the search path, if it is new enough.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findWasmOpt(env) {
  const program = which(["wasm-opt"], env.PATH);
  const version = program && /version (\d+)/.exec(output(program, ["--version"]))?.[1];
  if (Number(version) >= OLDEST_VERSION) return program;
  goOnWithout(
    version ? `wasm-opt ${version} is older than ${OLDEST_VERSION}` : "No wasm-opt was found",
  );
  return undefined;
}

/**
 * Shrinks a module in place. A newer Rust may write what this wasm-opt cannot read, and then the
 * module stays as it was.
 * @param {string} program
 * @param {string} module
 */
export function shrink(program, module) {
  const shrunk = `${module}.shrunk`;
  if (succeeds(program, [module, ...OPTIONS, "--output", shrunk])) {
    renameSync(shrunk, module);
  } else {
    rmSync(shrunk, { force: true });
    goOnWithout("wasm-opt failed");
  }
}
