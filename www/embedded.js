// The core travels inside the page, gzipped and in base64, since file:// allows no fetch.

/** Fails in a browser that lacks WebAssembly, its vector instructions or DecompressionStream. */
export async function compileEmbeddedCore() {
  const binary = atob(document.getElementById("core")?.textContent ?? "");
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
