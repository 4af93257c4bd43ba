// What the tests of the build, the set-up and the installs share.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, spawn } from "../scripts/shell.js";

/** A new folder outside the checkout, which is removed after the test. */
export function emptyFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-lens-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A program's standard output. If it fails, the error holds all that it printed. */
export function printedBy(program, args, options) {
  const { status, error, stdout, stderr } = spawn(program, args, { encoding: "utf8", ...options });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** The arguments of the manual's line for one of wasm-pack's commands. */
export function wasmPackLine(command) {
  const lines = readFileSync(join(root, "docs/contributing.md"), "utf8").split("\n");
  const line = lines.find((line) => line.startsWith(`wasm-pack ${command} `));
  return line.split(" ").slice(1);
}

/** Another build, such as an earlier release, shows which tests tell the two apart. */
export const PAGE_FILE = process.env.HANOI_PAGE ?? join(root, "dist/index.html");
