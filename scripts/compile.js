// Compiles the crate to WebAssembly with its bindings, as the npm package or as the page's core.

import { copyFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { output, root, run } from "./shell.js";
import { TARGET, wasmEnvironment } from "./toolchain.js";
import { findWasmOpt, shrink } from "./wasm-opt.js";

/** @typedef {{ env: NodeJS.ProcessEnv, wasmOpt: string | undefined }} Compiler */

const BUILD_FOLDER = join(root, "target/wasm");

/** @returns {Compiler} */
export function findCompiler() {
  const env = {
    ...wasmEnvironment(),
    CARGO_TARGET_DIR: BUILD_FOLDER,
    // Panic messages hold source paths, which would otherwise name the builder's home folder.
    CARGO_ENCODED_RUSTFLAGS: `-Ctarget-feature=+simd128\x1f--remap-path-prefix=${homedir()}=~`,
  };
  return { env, wasmOpt: findWasmOpt(env) };
}

/**
 * @param {Compiler} compiler
 * @param {string} feature
 * @param {string} folder
 */
function compile({ env, wasmOpt }, feature, folder) {
  const what = ["--lib", "--no-default-features", "--features", feature];
  const how = ["--locked", "--target", TARGET, "--profile", "wasm"];
  run("cargo", ["build", ...what, ...how], { env });
  const module = join(BUILD_FOLDER, TARGET, "wasm/hanoi_lens.wasm");
  // Function names are a sixth of the page's weight, and wasm-opt may not be there to drop them.
  const bindings = ["--target", "web", "--remove-name-section", "--out-dir", folder];
  run("wasm-bindgen", [module, ...bindings], { env });
  if (wasmOpt) shrink(wasmOpt, join(root, folder, "hanoi_lens_bg.wasm"));
}

/**
 * The npm package's manifest, which says what Cargo.toml says.
 * @param {NodeJS.ProcessEnv} env
 */
function manifest(env) {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version", "1"], { env });
  const [{ name, description, version, license, keywords }] = JSON.parse(metadata).packages;
  return {
    name,
    type: "module",
    description,
    version,
    license,
    files: ["hanoi_lens_bg.wasm", "hanoi_lens.js", "hanoi_lens.d.ts", "LICENSE-*"],
    main: "hanoi_lens.js",
    types: "hanoi_lens.d.ts",
    sideEffects: false,
    keywords,
  };
}

/** @param {Compiler} compiler */
export function compilePackage(compiler) {
  compile(compiler, "npm", "target/package");
  // One script beside the wasm file, so that a site without a bundler serves just those two.
  buildSync({
    absWorkingDir: root,
    entryPoints: ["npm/index.js"],
    outfile: "pkg/hanoi_lens.js",
    bundle: true,
    format: "esm",
  });
  const own = ["target/package/hanoi_lens_bg.wasm", "npm/hanoi_lens.d.ts", "npm/README.md"];
  for (const path of [...own, "LICENSE-APACHE", "LICENSE-MIT"]) {
    copyFileSync(join(root, path), join(root, "pkg", basename(path)));
  }
  writeFileSync(join(root, "pkg/.gitignore"), "*");
  writeFileSync(join(root, "pkg/package.json"), JSON.stringify(manifest(compiler.env), null, 2));
}

/** @param {Compiler} compiler */
export function compilePageCore(compiler) {
  compile(compiler, "page", "target/page");
}
