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
 * Runs a program to its end, in the checkout unless `options` names another folder.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnSyncOptions} [options]
 */
export function spawn(program, args, options) {
  // On Windows, npm and npx are batch files. Only a shell starts those, and it takes one line.
  if (process.platform === "win32" && ["npm", "npx"].includes(program)) {
    const line = [program, ...args.map((argument) => `"${argument}"`)].join(" ");
    return spawnSync(line, { cwd: root, ...options, shell: true });
  }
  return spawnSync(program, args, { cwd: root, ...options });
}

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  return spawn(program, args, { stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a program with its output shown, and stops the script if it fails.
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
  const { status, stdout } = spawn(program, args, options);
  return status === 0 ? String(stdout).trim() : "";
}

/**
 * The first of these programs that is on the search path.
 * @param {string[]} names
 */
export function which(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .flatMap((file) => [file, `${file}.exe`])
    .find(existsSync);
}

/**
 * A copy of `env` with `folder` at the front of its search path.
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function withFirstOnPath(folder, env) {
  // Windows spells it `Path`. `process.env` ignores case there, but a copy of it does not.
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [name]: folder + delimiter + env[name] };
}
