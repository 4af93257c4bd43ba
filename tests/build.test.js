// The build's claims, and its set-up against mock programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/shell.js";
import { findWasmOpt, shrink } from "../scripts/wasm-opt.js";

const needsShell = { skip: process.platform === "win32" };

function emptyFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-lens-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function mockWasmOpt(folder, script) {
  const program = join(folder, "wasm-opt");
  writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return program;
}

test("the core carries no function names", () => {
  const core = new WebAssembly.Module(readFileSync(join(root, "target/page/hanoi_lens_bg.wasm")));
  assert.deepEqual(WebAssembly.Module.customSections(core, "name"), []);
});

test("wasm-opt is used only if it is there and new enough", needsShell, (context) => {
  const log = context.mock.method(console, "log", () => {});
  const PATH = emptyFolder(context);
  assert.equal(findWasmOpt({ PATH }), undefined);
  mockWasmOpt(PATH, "echo wasm-opt version 108");
  assert.equal(findWasmOpt({ PATH }), undefined);
  const program = mockWasmOpt(PATH, "echo 'wasm-opt version 123 (version_123)'");
  assert.equal(findWasmOpt({ PATH }), program);
  const said = log.mock.calls.map((call) => call.arguments[0]).join("|");
  assert.match(said, /^No wasm-opt.*\|wasm-opt 108 is older[^|]*$/);
});

test("a wasm-opt that fails leaves the module as it was", needsShell, (context) => {
  context.mock.method(console, "log", () => {});
  const folder = emptyFolder(context);
  const module = join(folder, "core.wasm");
  const writeOutput = 'for last; do :; done; printf small > "$last"';
  writeFileSync(module, "large");
  shrink(mockWasmOpt(folder, `${writeOutput}; exit 1`), module);
  assert.equal(readFileSync(module, "utf8"), "large");
  shrink(mockWasmOpt(folder, writeOutput), module);
  assert.equal(readFileSync(module, "utf8"), "small");
});

test(
  "browsers are found where Windows installs them",
  { skip: process.platform !== "linux" },
  (context) => {
    const folder = emptyFolder(context);
    const programs = ["Google/Chrome/Application/chrome.exe", "Mozilla Firefox/firefox.exe"].map(
      (name) => join(folder, name),
    );
    for (const program of programs) {
      mkdirSync(join(program, ".."), { recursive: true });
      writeFileSync(program, "");
    }
    const script =
      'import("./scripts/browsers.js").then((b) => console.log(`${b.chromiumPath()}|${b.firefoxPath()}`))';
    const options = { cwd: root, env: { PATH: folder, ProgramFiles: folder }, encoding: "utf8" };
    assert.equal(
      execFileSync(process.execPath, ["-e", script], options).trim(),
      programs.join("|"),
    );
  },
);
