// The core travels inside the page, gzipped and in base64, since file:// allows no fetch.

/** @param {string} base64 */
function decodeBase64(base64) {
  const binary = atob(base64);
  // `Uint8Array.from` with a callback is many times slower than this loop.
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Fails in a browser that lacks WebAssembly or its vector instructions. */
export async function compileEmbeddedCore() {
  const gzipped = new Response(decodeBase64(document.getElementById("core")?.textContent ?? ""));
  const wasm = gzipped.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
  );
}
