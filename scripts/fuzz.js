// Fuzzes one target with libFuzzer on stable Rust: `npm run fuzz -- TARGET [SECONDS]`.
// An input that breaks a property lands in fuzz/findings/, where `cargo test` replays it.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { output, root, run, stop } from "./shell.js";
import { nativeEnvironment } from "./toolchain.js";

const [target, seconds = "300"] = process.argv.slice(2);
if (!target) stop("Name a target: scanner, formats, numbers or answers.");

const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const flags = coverage.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`);
const env = { ...nativeEnvironment(), RUSTFLAGS: ["-Cpasses=sancov-module", ...flags].join(" ") };
// Naming the host as the target keeps the flags away from build scripts.
const host = output("rustc", ["--print", "host-tuple"], { env });
const [corpus, findings] = ["corpus", "findings"].map((folder) =>
  join(root, "fuzz", folder, target),
);
mkdirSync(corpus, { recursive: true });

const build = ["--release", "--features", "link", "--target", host, "--example", target];
const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-rss_limit_mb=512"];
const fuzzer = [corpus, findings, "-dict=words.dict", `-artifact_prefix=${findings}/`, ...limits];
run("cargo", ["run", ...build, "--", ...fuzzer], { env, cwd: join(root, "fuzz") });
