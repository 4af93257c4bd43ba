// Finds or installs what the WebAssembly build needs. Installs go to one cache folder outside the
// checkout, and a second run finds them there.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, root, run, stop, succeeds, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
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
    if (succeeds("micromamba", [...create, ...rust, "wasm-pack", "binaryen"])) return cached;
  }
  if (which(["rustup"])) {
    console.log(`Installing the ${TARGET} target with rustup`);
    succeeds("rustup", ["target", "add", TARGET], { timeout: RUSTUP_PATIENCE_MS });
    if (buildsWasm(process.env)) return process.env;
  }
  return stop(`Install Rust with the ${TARGET} target (https://rustup.rs), or micromamba.`);
}

/**
 * Makes sure of a tool from crates.io, and returns an environment that has it.
 * @param {NodeJS.ProcessEnv} env
 * @param {{ crate: string, program: string, version: string, isExact: boolean }} tool
 */
function withTool(env, { crate, program, version, isExact }) {
  const folder = join(cache, `${program}-${version}`);
  const cached = withFirst(folder, env);
  const ready = [env, cached].find((candidate) => {
    const found = output(program, ["--version"], { env: candidate }).split(" ")[1] ?? "0";
    const order = found.localeCompare(version, "en", { numeric: true });
    return isExact ? order === 0 : order >= 0;
  });
  if (ready) return ready;

  console.log(`Installing ${program} ${version} in ${folder} (a minute or two)`);
  // An optimised build of these tools takes five times as long and gains nothing here.
  const install = ["install", crate, "--version", version, "--debug", "--quiet", "--root", folder];
  run("cargo", install, { env: { ...env, CARGO_PROFILE_DEV_DEBUG: "false" } });
  return cached;
}

/** An environment in which `wasm-pack build --mode no-install` works. */
export function wasmEnvironment() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  return [
    { crate: "wasm-pack", program: "wasm-pack", version: "0.14.0", isExact: false },
    { crate: "wasm-bindgen-cli", program: "wasm-bindgen", version, isExact: true },
  ].reduce(withTool, rustForWasm());
}

/** An environment with `cargo`: the user's own if there is one. */
export function nativeEnvironment() {
  return which(["cargo"]) ? process.env : rustForWasm();
}
