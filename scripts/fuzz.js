// Fuzzes one target with libFuzzer on stable Rust: `npm run fuzz -- TARGET [SECONDS]`.
// It starts from fuzz/findings/TARGET.hex, which holds inputs that reach distinct code. One that
// breaks a property is added there, so that `cargo test` replays it.

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { output, root, stop, succeeds } from "./shell.js";
import { nativeEnvironment } from "./toolchain.js";

const [target, seconds = "300"] = process.argv.slice(2);
if (!target) stop("Name a target: scanner, formats, numbers or answers.");

const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const flags = coverage.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`);
const env = { ...nativeEnvironment(), RUSTFLAGS: ["-Cpasses=sancov-module", ...flags].join(" ") };
// Naming the host as the target keeps the flags away from build scripts.
const host = output("rustc", ["--print", "host-tuple"], { env });
const findings = join(root, "fuzz/findings", `${target}.hex`);
const corpus = join(root, "fuzz/corpus", target);
const failingInput = `${corpus}.failed`;
mkdirSync(corpus, { recursive: true });
rmSync(failingInput, { force: true });
for (const [index, line] of readFileSync(findings, "utf8").split("\n").entries()) {
  writeFileSync(join(corpus, `finding-${index}`), line, "hex");
}

const build = ["--release", "--features", "link", "--target", host, "--example", target];
const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-rss_limit_mb=512"];
const fuzzer = [corpus, "-dict=words.dict", `-exact_artifact_path=${failingInput}`, ...limits];
if (!succeeds("cargo", ["run", ...build, "--", ...fuzzer], { env, cwd: join(root, "fuzz") })) {
  if (!existsSync(failingInput)) stop("The fuzzer could not run.");
  appendFileSync(findings, `${readFileSync(failingInput, "hex")}\n`);
  stop(`The input that failed is now the last line of ${findings}.`);
}
