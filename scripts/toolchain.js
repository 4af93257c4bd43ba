// Finds or installs what the WebAssembly build needs. Installs go to one cache folder outside the
// checkout, and a second run finds them there.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run, stop, succeeds, which, withFirstOnPath } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
/** conda-forge's compiler and its wasm library must be the same version. */
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
/** If it cannot reach the internet, rustup waits for ever. */
const RUSTUP_TIMEOUT_MS = 180_000;

const cache =
  process.env.HANOI_LENS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hanoi-lens");
const condaPrefix = join(cache, `conda-rust-${CONDA_RUST}`);

/** @param {NodeJS.ProcessEnv} env */
const buildsWasm = (env) =>
  existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET], { env }));

/**
 * The environment as conda's activation leaves it, if the prefix has been made. Activation names
 * the linker, and knows which folders hold programs on each system.
 * @returns {NodeJS.ProcessEnv | undefined}
 */
function activatedConda() {
  const printEnvironment = [process.execPath, "--print", "JSON.stringify(process.env)"];
  const printed = output("micromamba", ["run", "--prefix", condaPrefix, ...printEnvironment]);
  // Activation scripts may print lines of their own first.
  return printed ? JSON.parse(printed.slice(printed.lastIndexOf("\n") + 1)) : undefined;
}

function installWithConda() {
  console.log(`Installing Rust ${CONDA_RUST} for WebAssembly, and wasm-pack, in ${condaPrefix}`);
  const packages = [
    `rust=${CONDA_RUST}`,
    `rust-std-${TARGET}=${CONDA_RUST}`,
    `wasm-pack=${WASM_PACK}`,
    // Activation names the linker only to cargo. This package gives the `cc` that rustc looks for.
    ...(process.platform === "linux" ? ["gcc"] : []),
  ];
  const create = ["create", "--yes", "--quiet", "--prefix", condaPrefix];
  succeeds("micromamba", [...create, "--override-channels", "-c", "conda-forge", ...packages]);
}

function rustForWasm() {
  if (buildsWasm(process.env)) return process.env;
  if (which(["micromamba"])) {
    const cached = activatedConda();
    if (cached && buildsWasm(cached)) return cached;
    installWithConda();
    const installed = activatedConda();
    if (installed && buildsWasm(installed)) return installed;
  }
  if (which(["rustup"])) {
    console.log(`Installing the ${TARGET} target with rustup`);
    succeeds("rustup", ["target", "add", TARGET], { timeout: RUSTUP_TIMEOUT_MS });
    if (buildsWasm(process.env)) return process.env;
  }
  return stop(`Install Rust with the ${TARGET} target (https://rustup.rs), or micromamba.`);
}

/**
 * Returns an environment in which `isInstalled` holds: `env` itself, or `env` with the crate's
 * programs from the cache, which are built there if need be.
 * @param {NodeJS.ProcessEnv} env
 * @param {{ crate: string, version: string, isInstalled: (env: NodeJS.ProcessEnv) => boolean }} tool
 */
function withTool(env, { crate, version, isInstalled }) {
  const folder = join(cache, `${crate}-${version}`);
  const cached = withFirstOnPath(join(folder, "bin"), env);
  const ready = [env, cached].find(isInstalled);
  if (ready) return ready;

  console.log(`Installing ${crate} ${version} in ${folder} (a minute or two)`);
  // An optimised build takes five times as long, and the default features serve only downloads.
  const quickly = ["--debug", "--no-default-features", "--quiet"];
  const install = ["install", `${crate}@${version}`, ...quickly, "--root", folder];
  const settings = {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback",
  };
  const options = { env: { ...cached, ...settings } };
  if (!succeeds("cargo", [...install, "--locked"], options)) {
    // A registry's mirror may lack a locked version.
    console.log("Trying again with the newest dependencies that this Rust supports");
    run("cargo", install, options);
  }
  return cached;
}

/** @param {NodeJS.ProcessEnv} env */
const withWasmPack = (env) =>
  withTool(env, {
    crate: "wasm-pack",
    version: WASM_PACK,
    isInstalled: (env) => output("wasm-pack", ["--version"], { env }) !== "",
  });

/**
 * wasm-pack would download wasm-bindgen from GitHub, which a machine behind a registry's mirror
 * cannot reach. Its version must be that of the library in Cargo.lock.
 * @param {NodeJS.ProcessEnv} env
 */
function withWasmBindgen(env) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  return withTool(env, {
    crate: "wasm-bindgen-cli",
    version,
    isInstalled: (env) =>
      ["wasm-bindgen", "wasm-bindgen-test-runner"].every((program) =>
        output(program, ["--version"], { env }).endsWith(` ${version}`),
      ),
  });
}

/** An environment in which `wasm-pack --mode no-install` builds and tests. */
export function wasmEnvironment() {
  const env = { ...withWasmBindgen(withWasmPack(rustForWasm())) };
  // Either of these would replace the flags in .cargo/config.toml, which turn SIMD on.
  delete env.RUSTFLAGS;
  delete env.CARGO_ENCODED_RUSTFLAGS;
  return env;
}

/** An environment with `cargo`: the user's own if there is one. */
export function nativeEnvironment() {
  return which(["cargo"]) ? process.env : rustForWasm();
}
