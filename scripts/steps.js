// Running commands side by side, and saying how long each took.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { root } from "./shell.js";

/**
 * @typedef {object} Step
 * @property {string} command
 * @property {Step} [after] a step that must have passed first
 */

/** One more than there are cores, since a browser's test spends much of its time waiting. */
const AT_ONCE = availableParallelism() + 1;

/** @param {number} since */
const secondsSince = (since) => Math.round((performance.now() - since) / 1000);

/**
 * Prints all that a command printed at once, so that no other's lines come between.
 * @param {string} command
 * @param {NodeJS.ProcessEnv} env
 */
async function runStep(command, env) {
  const began = performance.now();
  const child = spawn(command, { cwd: root, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  /** @type {Buffer[]} */
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => printed.push(it));
  const [code] = await once(child, "close");
  const line = `${code === 0 ? "ok    " : "FAILED"} ${String(secondsSince(began)).padStart(4)} s  ${command}`;
  console.log(`\n${Buffer.concat(printed)}${line}`);
  return { hasPassed: code === 0, line };
}

/**
 * Starts each step, in their order, as soon as it may, and says whether all passed.
 * @param {Step[]} steps
 * @param {NodeJS.ProcessEnv} env
 */
export async function runSteps(steps, env) {
  const began = performance.now();
  /** @type {Map<Step, Promise<void>>} */
  const running = new Map();
  /** @type {Map<Step, { hasPassed: boolean, line: string }>} */
  const ended = new Map();
  /** @param {Step} step */
  const mayStart = (step) =>
    !running.has(step) && !ended.has(step) && (!step.after || ended.get(step.after)?.hasPassed);
  do {
    for (const step of steps.filter(mayStart).slice(0, AT_ONCE - running.size)) {
      const end = runStep(step.command, env).then((outcome) => {
        ended.set(step, outcome);
        running.delete(step);
      });
      running.set(step, end);
    }
    await Promise.race(running.values());
  } while (running.size > 0 || steps.some(mayStart));

  const lines = steps.map((step) => ended.get(step)?.line ?? `not run        ${step.command}`);
  console.log(`\n${lines.join("\n")}\n${secondsSince(began)} s in all`);
  return steps.every((step) => ended.get(step)?.hasPassed);
}
