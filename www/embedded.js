// The core travels inside the page, packed and in base64, since file:// allows no fetch.

import { unpack } from "./lzma.js";

/** Fails in a browser that lacks WebAssembly or its vector instructions. */
export async function compileEmbeddedCore() {
  const binary = atob(document.getElementById("core")?.textContent ?? "");
  return WebAssembly.compile(unpack(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
}
