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
  const output = await bindings.default(bytes ? { module_or_path: bytes } : source);
  isStarted = true;
  return output;
}

/** @param {Parameters<typeof bindings.initSync>[0]} [source] */
export function initSync(source) {
  if (source === undefined && !isStarted) {
    const module = fromDisk();
    if (!module) throw new Error("hanoi-lens is not loaded yet: call `await init()` first");
    return initSync({ module });
  }
  // Once the core has started, the bindings do not look at their argument.
  const output = bindings.initSync(source ?? { module: new Uint8Array() });
  isStarted = true;
  return output;
}

export function core() {
  if (!isStarted) initSync();
  return bindings;
}
