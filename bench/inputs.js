// The programs and the seeded inputs that the benchmarks run, all under target/bench/.

import { mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/shell.js";
import { nativeEnvironment } from "../scripts/toolchain.js";

export const FORMATS = ["boj-30190", "boj-2270"];
export const SIZES = [1e5, 1e6, 1e7];
export const LIST_LENGTHS = [2 ** 20, 10 * 2 ** 20];

export const hanoi = join(root, "target/release/hanoi");
export const library = join(root, "target/release/examples/bench-library");

/** @param {string} name */
export const scratch = (name) => join(root, "target/bench", name);

/** @type {(format: string, disks: number) => string} */
export const inputFile = (format, disks) => scratch(`${format}-${disks}.txt`);

/** The start of the 24-disk tower, whose moves make the lists to check. */
export const TOWER = "A".repeat(24);

/**
 * @param {string} file
 * @param {string[]} args
 */
const save = (file, args) =>
  run(hanoi, args, { stdio: ["ignore", openSync(file, "w"), "inherit"] });

export function prepare() {
  mkdirSync(scratch(""), { recursive: true });
  run("cargo", ["build", "--release", "--locked", "--quiet", "--bins", "--examples"], {
    env: nativeEnvironment(),
  });
  run("c++", ["-O2", "-o", scratch("baseline"), "bench/baseline.cpp"]);
  run("c++", ["-O2", "-o", scratch("launch"), "bench/launch.cpp"]);
  for (const format of FORMATS) {
    for (const disks of [12, ...SIZES]) {
      save(inputFile(format, disks), ["gen", "--format", format, "-n", `${disks}`, "--seed", "1"]);
    }
    const text = readFileSync(inputFile(format, 1e6), "utf8");
    writeFileSync(scratch(`${format}-column.txt`), text.replaceAll(" ", "\n"));
  }
  writeFileSync(scratch("tower.txt"), TOWER);
  for (const moves of LIST_LENGTHS) {
    save(scratch(`list-${moves}.txt`), ["moves", TOWER, "C", "--count", `${moves}`]);
  }
  const terse = readFileSync(scratch(`list-${LIST_LENGTHS[0]}.txt`), "utf8");
  const wordy = terse.replace(/(\d+) (.) (.)/g, "Move disk $1 from peg $2 to peg $3.");
  writeFileSync(scratch("list-wordy.txt"), wordy);
}
