// The test script that the page saves, run on right programs and on planted bugs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pythonPath } from "../../scripts/browsers.js";
import { root } from "../../scripts/shell.js";
import { BOJ_2270, downloaded, openPage, paste, text, visit } from "./harness.js";

const PYTHON = pythonPath();
const folder = mkdtempSync(join(tmpdir(), "hanoi-lens-"));
after(() => rmSync(folder, { recursive: true }));

/** Saves the script for the format of `input`, and gives a way to run it on `judges.py` with a bug. */
async function saveScript(input, judge) {
  const page = await openPage();
  await paste(page, input);
  const script = await downloaded(page, "#save-tests");
  assert.ok(script.length < 1e6, `${script.length} bytes`);
  const path = join(folder, `${judge}.py`);
  writeFileSync(path, script);
  const runOn = (...command) => spawnSync(PYTHON, [path, ...command], { encoding: "utf8" });
  const run = (...bug) =>
    runOn(PYTHON, "-S", join(root, "tests/fixtures/judges.py"), judge, ...bug);
  return { page, run, runOn };
}

for (const [judge, input, bugs] of [
  ["boj-30190", "7 3\n2 3 1 2 1 2 3", { "no-modulus": /^ {2}3[01] /m, overflow: /^ {2}6[5-9] /m }],
  [
    "boj-2270",
    BOJ_2270,
    { "empty-pile": /^crash \(1\//, "other-modulus": /^wrong/, "small-array": /12000/ },
  ],
  ["boj-1631", "3 4\nCCC", { greater: /input:\n {2}2 1\n/ }],
]) {
  test(`the script for ${judge} passes a right program and catches its bugs`, async () => {
    const { page, run } = await saveScript(input, judge);
    const right = run();
    assert.deepEqual([right.status, right.stderr], [0, ""], right.stdout);
    let report = "";
    for (const [bug, expected] of Object.entries(bugs).reverse()) {
      const { status, stdout } = run(bug);
      assert.equal(status, 1, bug);
      assert.match(stdout, expected);
      report = stdout;
    }
    const [, shownInput] = report.match(/input:\n(.*?)\noutput:/s);
    await visit(page, `/${new URL(report.trim().split(/\s/).at(-1)).hash}`);
    assert.equal(
      (await page.inputValue("#input")).trim(),
      shownInput.replace(/^ {2}/gm, "").trim(),
    );
    assert.match(await text(page, "read-as"), new RegExp(judge));
  });
}

test("any shortest list passes, and a program that hangs or is missing is reported", async () => {
  const question = "Tower of Hanoi with 2 disks and 4 pegs. From Peg 1 to Peg 3.";
  const { run, runOn } = await saveScript(question, "reasoning-gym");
  assert.match(run().stdout, /^all cases passed/);
  const moveTo = (peg) => runOn(PYTHON, "-c", `print("Move disk 1 from Peg 1 to Peg ${peg}")`);
  assert.match(moveTo(9).stdout, /^wrong answer \(1\//);
  assert.match(runOn(PYTHON, "-c", "while True: pass").stdout, /^timeout/);
  assert.match(runOn(PYTHON, "-c", "while True: print('x' * 999)").stdout, /^too much output/);
  assert.deepEqual([runOn().status, runOn(join(folder, "absent")).status], [2, 2]);
});
