// The checks. `quick` is what `npm run check` runs, and `all` is what `npm test` runs.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  HAS_WEBKIT_GTK,
  chromiumPath,
  ensureKoreanFont,
  firefoxPath,
  pythonPath,
  webkitDriverCommand,
} from "./browsers.js";
import { root, run, stop } from "./shell.js";
import { nativeEnvironment } from "./toolchain.js";

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);

/** One file at a time, since each may start a browser or a compiler. @param {string[]} files */
const nodeTests = (files) =>
  `node --test --test-concurrency=1 --test-reporter=spec ${files.join(" ")}`;

const STYLE_AND_TYPES = [
  "npx prettier --check .",
  "npx eslint --max-warnings 0 .",
  "npx tsc --checkJs --project jsconfig.json",
  "cargo fmt --check",
  "cargo fmt --check --manifest-path fuzz/Cargo.toml",
  "cargo clippy --quiet --locked --all-targets --all-features -- -D warnings",
];

const QUICK = [
  ...STYLE_AND_TYPES,
  "cargo test --quiet --locked --lib --test it -- --skip slow_",
  nodeTests(["tests/package.test.js", "tests/browser/smoke.test.js"]),
];

const ALL = [
  ...STYLE_AND_TYPES,
  "cargo clippy --quiet --locked --no-default-features -- -D warnings",
  "cargo clippy --quiet --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings",
  "cargo doc --quiet --locked --no-deps --lib",
  "cargo test --locked",
  nodeTests([...testsIn("tests"), ...testsIn("tests/browser")]),
];

const [scope] = process.argv.slice(2);
if (scope !== "quick" && scope !== "all") stop("Usage: node scripts/checks.js quick|all");

// A missing browser should stop the run now, not minutes into it.
chromiumPath();
if (scope === "all") {
  firefoxPath();
  if (HAS_WEBKIT_GTK) webkitDriverCommand();
  pythonPath();
  ensureKoreanFont();
}

const env = { ...nativeEnvironment(), RUSTDOCFLAGS: "-D warnings" };
for (const command of scope === "all" ? ALL : QUICK) {
  console.log(`\n$ ${command}`);
  const [program, ...args] = command.split(" ");
  run(program, args, { env });
}
