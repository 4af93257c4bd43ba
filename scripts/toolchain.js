// Finds or installs what the WebAssembly build needs. Installs go to one cache folder outside the
// checkout, and a second run finds them there.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, root, run, stop, succeeds, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
/** conda-forge's compiler and its wasm library must be the same version. */
const CONDA_RUST = "1.96.0";
/** Without a way out to the internet, rustup waits for ever. */
const RUSTUP_PATIENCE_MS = 180_000;

const cache =
  process.env.HANOI_LENS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hanoi-lens");
const condaRust = join(cache, `rust-${CONDA_RUST}`);

/**
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
const withFirst = (folder, env) => ({ ...env, PATH: join(folder, "bin") + delimiter + env.PATH });

/** @param {NodeJS.ProcessEnv} env */
const buildsWasm = (env) =>
  existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET], { env }));

function rustForWasm() {
  const cached = withFirst(condaRust, process.env);
  const ready = [process.env, cached].find(buildsWasm);
  if (ready) return ready;

  if (which(["micromamba"])) {
    console.log(`Installing Rust ${CONDA_RUST} for WebAssembly in ${condaRust}`);
    const rust = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    const create = ["create", "--yes", "--quiet", "--prefix", condaRust, "-c", "conda-forge"];
    if (succeeds("micromamba", [...create, ...rust, "binaryen"])) return cached;
  }
  if (which(["rustup"])) {
    console.log(`Installing the ${TARGET} target with rustup`);
    succeeds("rustup", ["target", "add", TARGET], { timeout: RUSTUP_PATIENCE_MS });
    if (buildsWasm(process.env)) return process.env;
  }
  return stop(`Install Rust with the ${TARGET} target (https://rustup.rs), or micromamba.`);
}

/**
 * Makes sure of the wasm-bindgen that matches Cargo.lock, and returns an environment that has it.
 * @param {NodeJS.ProcessEnv} env
 */
function withWasmBindgen(env) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  const folder = join(cache, `wasm-bindgen-${version}`);
  const cached = withFirst(folder, env);
  const ready = [env, cached].find(
    (candidate) =>
      output("wasm-bindgen", ["--version"], { env: candidate }).split(" ")[1] === version,
  );
  if (ready) return ready;

  console.log(`Installing wasm-bindgen ${version} in ${folder} (a minute or two)`);
  // An optimised build of it takes five times as long and gains nothing here.
  const install = [
    "install",
    "wasm-bindgen-cli",
    "--version",
    version,
    "--bin",
    "wasm-bindgen",
    "--debug",
    "--quiet",
    "--root",
    folder,
  ];
  const settings = {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback",
  };
  const options = { env: { ...env, ...settings } };
  if (!succeeds("cargo", [...install, "--locked"], options)) {
    // A registry's mirror may lack a locked version.
    console.log("Trying again with the newest dependencies that this Rust supports");
    run("cargo", install, options);
  }
  return cached;
}

/** An environment with `cargo` for WebAssembly, and `wasm-bindgen`. */
export function wasmEnvironment() {
  return withWasmBindgen(rustForWasm());
}

/** An environment with `cargo`: the user's own if there is one. */
export function nativeEnvironment() {
  return which(["cargo"]) ? process.env : rustForWasm();
}
