// The three ways in, each from an empty folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/browsers.js";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { nativeEnvironment } from "../scripts/toolchain.js";

const INPUT = "7 1\n2 3 1 2 1 2 3\n";
const env = { ...nativeEnvironment(), CARGO_TARGET_DIR: join(root, "target/installs") };

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

function emptyFolder(context) {
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-lens-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (program, args, input) =>
    execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
  return { path: (name) => join(cwd, name), run };
}

test("the one file solves from disk", async (context) => {
  const { path } = emptyFolder(context);
  copyFileSync(join(root, "dist/index.html"), path("hanoi.html"));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path("hanoi.html")).href);
  await page.waitForSelector("main[aria-busy=false]");
  await page.fill("#input", INPUT);
  assert.equal(await page.textContent("#answer"), "90");
});

test("the last commit gives `hanoi` through cargo, and the crate packages", (context) => {
  const { path, run } = emptyFolder(context);
  run("cargo", [
    "install",
    "--locked",
    "--debug",
    "--git",
    pathToFileURL(root).href,
    "--root",
    ".",
  ]);
  assert.equal(run(path("bin/hanoi"), ["solve"], INPUT), "90\n");
  run("cargo", [
    "package",
    "--locked",
    "--allow-dirty",
    "--manifest-path",
    join(root, "Cargo.toml"),
  ]);
});

/** The README's fenced blocks in one language, each with what its comments say that it prints. */
const examples = (readme, language) =>
  [...readme.matchAll(new RegExp(`\`\`\`${language}\n(.+?)\`\`\``, "gs"))].map(([, code]) => ({
    code,
    prints: [...code.matchAll(/; \/\/ (.+)/g)].map((match) => match[1]),
  }));

/** Serves a folder, and gives what its index.html logs, or the error that stops it. */
async function logOf(folder, lines) {
  const files = readdirSync(folder).map((name) => [`/${name}`, join(folder, name)]);
  const server = await serve(Object.fromEntries(files));
  const [page, log] = [await browser.newPage(), []];
  try {
    await new Promise((resolve, reject) => {
      page.on("console", (it) => it.type() === "log" && log.push(it.text()) === lines && resolve());
      page.on("pageerror", reject);
      page.goto(`${server.url}index.html`).catch(reject);
    });
    return log;
  } finally {
    server.close();
  }
}

test("the npm tarball", { timeout: 120_000 }, async (context) => {
  const { path, run } = emptyFolder(context);
  writeFileSync(path("package.json"), '{ "type": "module" }');
  const tarball = run("npm", ["pack", "--silent", join(root, "pkg")]).trim();
  run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
  const installed = (name) => path(`node_modules/hanoi-lens/${name}`);
  const readme = readFileSync(installed("README.md"), "utf8");
  const [forNode, forBundler] = examples(readme, "js");

  function printedBy(name, code) {
    writeFileSync(path(name), code);
    return run("node", [name]).split("\n").filter(Boolean);
  }

  function typeCheck(file, ...options) {
    const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
    const strictly = ["--noEmit", "--checkJs", "--strict", "--module", "nodenext"];
    run("node", [join(manifest, "../bin/tsc"), ...strictly, ...options, file]);
  }

  await context.test("runs the README's example in Node, with `init` or without", () => {
    assert.deepEqual(printedBy("example.js", forNode.code), forNode.prints);
    const withInit = `import init from "hanoi-lens"; await init();\n${forNode.code}`;
    assert.deepEqual(printedBy("with-init.js", withInit), forNode.prints);
  });

  await context.test("has types that need no DOM, and that refuse misuse", () => {
    const bare = (file) => typeCheck(file, "--lib", "es2020", "--types", "");
    writeFileSync(path("typed.js"), forNode.code.replaceAll("console.log", "void "));
    bare("typed.js");
    writeFileSync(path("misuse.js"), 'import { solve } from "hanoi-lens"; solve(7);');
    assert.throws(() => bare("misuse.js"), { stdout: /not assignable to parameter of type/ });
  });

  for (const release of [1, 2]) {
    await context.test(`runs a program of release ${release}, which its types accept`, () => {
      const name = `release-${release}.js`;
      const program = readFileSync(join(root, "tests/fixtures", name), "utf8");
      assert.deepEqual(printedBy(name, program), [`all as in release ${release}`]);
      const nodeTypes = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
      typeCheck(name, "--skipLibCheck", ...nodeTypes);
    });
  }

  await context.test("runs the README's page in a browser, which must call `init`", async () => {
    const [{ code, prints }] = examples(readme, "html");
    writeFileSync(installed("index.html"), code);
    assert.deepEqual(await logOf(installed(""), prints.length), prints);
    writeFileSync(installed("index.html"), code.replace("await init();", ""));
    await assert.rejects(logOf(installed(""), 1), /call `await init\(\)` first/);
  });

  await context.test("runs the README's example through esbuild", async () => {
    writeFileSync(path("app.js"), forBundler.code);
    const [, , ...options] = examples(readme, "sh")[0].code.trim().split(" ");
    run(join(root, "node_modules/.bin/esbuild"), options);
    writeFileSync(path("site/index.html"), '<script type="module" src="app.js"></script>');
    assert.deepEqual(await logOf(path("site"), forBundler.prints.length), forBundler.prints);
  });
});
