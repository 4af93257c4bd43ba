// Set-up on machines that are unlike this one: Linux with only micromamba, and Windows.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { which, withFirstOnPath } from "../../scripts/shell.js";
import { emptyFolder, printedBy } from "../support.js";

const onLinux = { skip: process.platform !== "linux" && "needs Linux" };
const withMicromamba = { skip: onLinux.skip || (!which(["micromamba"]) && "needs micromamba") };

/** The last line that a module prints when Node runs it with `env`. */
const lastLineOf = (source, env) =>
  printedBy(process.execPath, ["--input-type=module", "--eval", source], { env })
    .trim()
    .split("\n")
    .at(-1);

test("with micromamba and no C compiler, cargo and rustc can link", withMicromamba, (context) => {
  const [PATH, cwd] = [emptyFolder(context), emptyFolder(context)];
  const leftOut = /^(cc|gcc|clang|ld|as|cargo|rust.*|micromamba)$/;
  const kept = readdirSync("/bin").filter((name) => !leftOut.test(name));
  for (const name of kept) symlinkSync(join("/bin", name), join(PATH, name));
  symlinkSync(which(["micromamba"]), join(PATH, "micromamba"));
  const source = `
    import { nativeEnvironment } from "./scripts/toolchain.js";
    console.log(JSON.stringify(nativeEnvironment()));`;
  const env = JSON.parse(lastLineOf(source, { ...process.env, PATH }));

  printedBy("cargo", ["init", "--name", "hello", "--vcs", "none"], { cwd, env });
  assert.equal(printedBy("cargo", ["run"], { cwd, env }), "Hello, world!\n");
  printedBy("rustc", ["src/main.rs"], { cwd, env });
  assert.equal(printedBy(join(cwd, "main"), []), "Hello, world!\n");
});

test("a folder is added to the search path however that is spelled", () => {
  for (const name of ["PATH", "Path"]) {
    assert.deepEqual(withFirstOnPath("new", { [name]: "old" }), { [name]: `new${delimiter}old` });
  }
});

test("on Windows, npm is started by the shell with its arguments quoted", onLinux, () => {
  const source = `
    import { output } from "./scripts/shell.js";
    Object.defineProperty(process, "platform", { value: "win32" });
    console.log(output("npm", ["pack", "My Files"]));`;
  assert.match(lastLineOf(source, { comspec: which(["echo"]) }), /npm "pack" "My Files"$/);
});

test("browsers are found where Windows installs them", onLinux, (context) => {
  const folder = emptyFolder(context);
  const names = ["Google/Chrome/Application/chrome.exe", "Mozilla Firefox/firefox.exe"];
  const programs = names.map((name) => join(folder, name));
  for (const program of programs) {
    mkdirSync(dirname(program), { recursive: true });
    writeFileSync(program, "");
  }
  const source = `
    import { chromiumPath, firefoxPath } from "./scripts/browsers.js";
    console.log(JSON.stringify([chromiumPath(), firefoxPath()]));`;
  const found = lastLineOf(source, { PATH: folder, ProgramFiles: folder });
  assert.deepEqual(JSON.parse(found), programs);
});

test("Git for Windows, which turns line ends into CRLF, changes no byte", () => {
  const git = (...args) => printedBy("git", args, { encoding: "latin1" });
  for (const path of [".ci/run", "docs/formats.md", "tests/fixtures/every-format.txt"]) {
    const checkedOut = git("-c", "core.autocrlf=true", "cat-file", "--filters", `:${path}`);
    assert.ok(checkedOut === git("cat-file", "blob", `:${path}`), path);
  }
});
