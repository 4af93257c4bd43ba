// Running other programs from the project's scripts.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { SpawnSyncOptions } from "node:child_process" */

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Ends the script with a message instead of a stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in view, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  // On Windows, npm and its tools are batch files.
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

/**
 * Runs a program in view, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!succeeds(program, args, options)) stop(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints; empty if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnSyncOptions} [options]
 */
export function output(program, args, options) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options });
  return status === 0 ? String(stdout).trim() : "";
}

/**
 * The first of these programs that is on the search path.
 * @param {string[]} names
 * @param {string} [path]
 */
export function which(names, path = process.env.PATH ?? "") {
  return names
    .flatMap((name) => path.split(delimiter).map((folder) => join(folder, name)))
    .flatMap((file) => [file, `${file}.exe`])
    .find(existsSync);
}
