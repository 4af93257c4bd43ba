// Saves the README's pictures, with the built page's own buttons.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { root } from "./shell.js";

const browser = await launchChromium();
const page = await browser.newPage({ locale: "en" });

/** @type {(hash: string, buttons: string[], file: string) => Promise<void>} */
async function save(hash, buttons, file) {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}${hash}`);
  await page.waitForSelector("main[aria-busy=false]");
  const download = page.waitForEvent("download");
  for (const button of buttons) await page.click(button);
  await (await download).saveAs(join(root, "docs", file));
}

await save("#start=A^5", ["#share summary", "#save-gif"], "demo.gif");
await save("#start=BCABABC", ["#save-chain"], "chain.svg");
await browser.close();
