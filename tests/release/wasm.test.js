// The Rust tests of the vector paths, run in WebAssembly by the manual's `wasm-pack test` line.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wasmEnvironment } from "../../scripts/toolchain.js";
import { printedBy, wasmPackLine } from "../support.js";

test("the vector paths agree with the plain ones in WebAssembly", () => {
  const printed = printedBy("wasm-pack", wasmPackLine("test"), { env: wasmEnvironment() });
  // wasm-pack also succeeds if it finds no test.
  for (const module of ["vector_paths", "classic_many_disks", "text_as_saved"]) {
    assert.match(printed, new RegExp(`^test ${module}::\\w+ \\.\\.\\. ok$`, "m"));
  }
});
