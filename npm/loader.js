// Starting the core: by `init` in a browser, and by itself wherever there are files to read.

import * as bindings from "#package-core";

let isStarted = false;

/** The wasm file's bytes, if it is on disk. An import of `node:fs` would make bundlers fail. */
function fromDisk() {
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (!files || !import.meta.url?.startsWith("file:")) return undefined;
  return files.readFileSync(new URL("hanoi_lens_bg.wasm", import.meta.url));
}

/** @param {Parameters<typeof bindings.default>[0]} [source] */
export async function init(source) {
  const bytes = source === undefined && !isStarted && fromDisk();
  await bindings.default(bytes ? { module_or_path: bytes } : source);
  isStarted = true;
}

/** @param {Parameters<typeof bindings.initSync>[0]} [source] */
export function initSync(source) {
  if (isStarted) return;
  const module = source === undefined && fromDisk();
  if (source === undefined && !module)
    throw new Error("hanoi-lens is not loaded yet: call `await init()` first");
  bindings.initSync(source ?? { module });
  isStarted = true;
}

export function core() {
  if (!isStarted) initSync();
  return bindings;
}
