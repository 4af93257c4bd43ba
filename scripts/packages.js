// Installs the npm packages when they are missing or stale, so that no command needs a first step.

import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** @param {string} file */
const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.log("Installing the npm packages in node_modules/");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
