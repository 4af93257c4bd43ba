// The three ways in, each from an empty folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

test("the npm tarball", async (context) => {
  const { path, run } = emptyFolder(context);
  writeFileSync(path("package.json"), '{ "type": "module" }');
  const tarball = run("npm", ["pack", "--silent", join(root, "pkg")]).trim();
  run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
  const installed = (name) => path(`node_modules/hanoi-lens/${name}`);

  await context.test("runs the manual's example in Node, which its types accept", () => {
    const example = /```js\n(.+?)```/s.exec(
      readFileSync(join(root, "docs/libraries.md"), "utf8"),
    )[1];
    writeFileSync(path("example.js"), example);
    const promised = [...example.matchAll(/; \/\/ (.+)/g)].map((match) => match[1]);
    assert.deepEqual(run("node", ["example.js"]).split("\n").filter(Boolean), promised);

    const tsc = join(
      createRequire(import.meta.url).resolve("typescript/package.json"),
      "../bin/tsc",
    );
    const options = [
      "--noEmit",
      "--checkJs",
      "--strict",
      "--module",
      "nodenext",
      "--skipLibCheck",
      "--types",
      "node",
    ];
    const typeCheck = (file) =>
      run("node", [tsc, ...options, "--typeRoots", join(root, "node_modules/@types"), file]);
    typeCheck("example.js");
    writeFileSync(path("misuse.js"), 'import { solve } from "hanoi-lens"; solve(7);');
    assert.throws(() => typeCheck("misuse.js"), {
      stdout: /not assignable to parameter of type 'Source'/,
    });
  });

  await context.test("takes any exact number, and throws located errors", async () => {
    const lens = await import(pathToFileURL(installed("hanoi_lens.js")));
    lens.initSync({ module: readFileSync(installed("hanoi_lens_bg.wasm")) });
    assert.deepEqual(Object.keys(lens).sort(), [
      "check",
      "cost",
      "default",
      "initSync",
      "solve",
      "stateAt",
    ]);
    assert.equal(lens.solve(Buffer.from(`\uFEFF${INPUT}`, "utf16le"), "auto"), "90\n");
    assert.equal(lens.solve(`예제 입력 1\n${INPUT}예제 출력 1\n😀`), "90\n");
    assert.equal(lens.stateAt("A".repeat(70), "C", 2n ** 69n), `${"B".repeat(69)}C`);
    assert.equal(lens.cost("111", "000"), "7");
    assert.equal(lens.stateAt("000", "222", "100%"), "CCC");
    assert.throws(() => lens.stateAt("A".repeat(70), "C", 2 ** 69), TypeError);
    assert.throws(() => lens.solve("5 1\n1 2 4"), {
      name: "HanoiError",
      kind: "syntax",
      line: 2,
      column: 5,
      format: "boj-30190",
    });
    assert.throws(() => lens.solve(INPUT, "boj"), /a format ID/);
  });

  await context.test("solves in a browser", async () => {
    const files = ["hanoi_lens.js", "hanoi_lens_bg.wasm", "README.md"].map((name) => [
      `/${name}`,
      installed(name),
    ]);
    const server = await serve(Object.fromEntries(files));
    context.after(server.close);
    const page = await browser.newPage();
    await page.goto(`${server.url}README.md`);
    const answer = await page.evaluate(async (input) => {
      const { default: init, solve } = await import("/hanoi_lens.js");
      await init();
      return solve(input);
    }, INPUT);
    assert.equal(answer, "90\n");
  });
});
