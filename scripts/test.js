// Every check, the quick ones first. `npm test` builds before it runs this.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath, ensureKoreanFont, firefoxPath } from "./browsers.js";
import { root, run } from "./shell.js";
import { nativeEnvironment } from "./toolchain.js";

const env = { ...nativeEnvironment(), RUSTDOCFLAGS: "-D warnings" };

/** @param {string} command a program and its arguments, parted by spaces */
function check(command) {
  console.log(`\n$ ${command}`);
  const [program, ...args] = command.split(" ");
  run(program, args, { env });
}

chromiumPath();
firefoxPath();
ensureKoreanFont();

check("npx prettier --check .");
check("npx eslint --max-warnings 0 .");
check("npx tsc --checkJs --project jsconfig.json");
for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  check(`cargo fmt --check --manifest-path ${manifest}`);
}
check("cargo clippy --quiet --locked --all-targets --all-features -- -D warnings");
check("cargo clippy --quiet --locked --no-default-features -- -D warnings");
check("cargo clippy --quiet --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings");
check("cargo doc --quiet --locked --no-deps --lib");
check("cargo test --locked --features page");

const browserTests = readdirSync(join(root, "tests/browser")).filter((name) =>
  name.endsWith(".test.js"),
);
const files = [
  "tests/build.test.js",
  "tests/setup.test.js",
  "tests/wasm.test.js",
  "tests/package.test.js",
  ...browserTests.map((name) => `tests/browser/${name}`),
  "tests/installs.test.js",
];
check(`node --test --test-concurrency=1 --test-reporter=spec ${files.join(" ")}`);
