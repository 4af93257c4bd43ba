// Saves the README's pictures: the built page on its wrong answer, and two that its own buttons save.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { root } from "./shell.js";

const browser = await launchChromium();
const page = await browser.newPage({ locale: "en", viewport: { width: 1440, height: 900 } });

/** @param {string} hash */
async function open(hash) {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}${hash}`);
  await page.waitForSelector("main[aria-busy=false]");
}

/** @type {(hash: string, buttons: string[], file: string) => Promise<void>} */
async function save(hash, buttons, file) {
  await open(hash);
  const download = page.waitForEvent("download");
  for (const button of buttons) await page.click(button);
  await (await download).saveAs(join(root, "docs", file));
}

await open("");
for (const button of ["[data-example=wrong]", "#debug-answer"]) await page.click(button);
await page.waitForSelector("#step-into:focus");
await page.screenshot({ path: join(root, "docs/page.png") });
await save("#start=A^5", ["#share summary", "#save-gif"], "demo.gif");
await save("#start=BCABABC", ["#save-chain"], "chain.svg");
await browser.close();
