// Builds pkg/ (the npm package) and dist/index.html (the whole page in one file).

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root, run, stop } from "./shell.js";
import { wasmEnvironment } from "./toolchain.js";

const MOST_GZIPPED_BYTES = 200_000;

const env = {
  ...wasmEnvironment(),
  CARGO_TARGET_DIR: join(root, "target/wasm"),
  // Panic messages hold source paths, which would otherwise name the builder's home folder.
  CARGO_ENCODED_RUSTFLAGS: `-Ctarget-feature=+simd128\x1f--remap-path-prefix=${homedir()}=~`,
};

/**
 * @param {string} feature
 * @param {string} folder
 */
function compile(feature, folder) {
  const pack = ["--mode", "no-install", "--target", "web", "--profile", "wasm"];
  const cargo = ["--locked", "--no-default-features", "--features", feature];
  run("wasm-pack", ["--quiet", "build", ...pack, "--out-dir", folder, ".", "--", ...cargo], {
    env,
  });
}

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    // From file://, classic scripts and workers run where modules do not.
    format: "iife",
    target: ["chrome112", "firefox117", "safari16.5"],
    define: { "import.meta.url": '""', ...define },
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} source */
const hash = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

function page() {
  const style = bundle("www/styles/main.css");
  const script = bundle("www/main.js", { WORKER_SOURCE: JSON.stringify(bundle("www/worker.js")) });
  // Compressing before base64 costs 1% after the host's own gzip; compressing only after costs 30%.
  const core = gzipSync(readFileSync(join(root, "target/page/hanoi_lens_bg.wasm")), { level: 9 });
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  /** @type {Record<string, string>} */
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
    style: `<style>${style}</style>`,
    core: `<script id="core" type="application/gzip">${core.toString("base64")}</script>`,
    script: `<script>${script}</script>`,
  };
  return readFileSync(join(root, "index.html"), "utf8")
    .replace(/^\s+/gm, "")
    .replace(/<!-- build:(\w+) -->/g, (_, name) => parts[name]);
}

compile("npm", "pkg");
compile("page", "target/page");
const html = page();
mkdirSync(join(root, "dist"), { recursive: true });
writeFileSync(join(root, "dist/index.html"), html);

const gzipped = gzipSync(html).length;
console.log(`dist/index.html: ${(gzipped / 1000).toFixed(1)} KB gzipped`);
if (gzipped > MOST_GZIPPED_BYTES)
  stop(`That is over the limit of ${MOST_GZIPPED_BYTES / 1000} KB.`);
