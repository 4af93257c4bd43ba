// The page is one file that needs nothing else.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { PAGE_FILE } from "../support.js";
import { blankPage, openPage, settled, text } from "./harness.js";

for (const address of [pathToFileURL(PAGE_FILE).href, "/some/sub/path/"]) {
  test(`from ${address.startsWith("file") ? "disk" : "a sub-path"} it works, worker included, and asks for nothing else`, async () => {
    const page = await blankPage();
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    const response = await page.goto(address);
    await settled(page);
    await page.fill("#input", "456");
    await page.click("#all-digits");
    await page.waitForSelector(".toast:has-text('138 characters')");
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("blob:")),
      [response.url()],
    );
  });
}

test("its policy refuses a request even to its own server", async () => {
  const page = await openPage({ isFresh: true });
  // The refusal is logged as an error, which here is the point.
  page.removeAllListeners("console");
  assert.equal(
    await page.evaluate(() =>
      fetch("/").then(
        () => "fetched",
        () => "refused",
      ),
    ),
    "refused",
  );
});

test("its core unpacks to what was built, and names no folder of the builder's", () => {
  const core = /id="core"[^>]*>([^<]+)/.exec(readFileSync(PAGE_FILE, "utf8"))[1];
  const unpacked = gunzipSync(Buffer.from(core, "base64"));
  assert.ok(
    unpacked.equals(readFileSync(new URL("../../target/page/hanoi_lens_bg.wasm", import.meta.url))),
  );
  assert.equal(unpacked.includes(`${homedir()}/`), false);
});

for (const [lack, remove] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  "vector instructions": () =>
    (WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())),
})) {
  test(`a browser without ${lack} gets a plain message`, async () => {
    const page = await blankPage();
    await page.addInitScript(remove);
    await page.goto("/");
    await page.waitForSelector("#unsupported");
    assert.match(await text(page, "unsupported"), /cannot run Hanoi Lens/);
  });
}

test("the checkout's index.html says only how to build the page, and the page does not", async () => {
  const page = await blankPage();
  await page.goto(new URL("../../index.html", import.meta.url).href);
  assert.match(await page.innerText("body"), /^This is the source of Hanoi Lens. Run npm start.*$/);
  assert.ok(!readFileSync(PAGE_FILE, "utf8").includes("unbuilt"));
});
