// Saves the README's opening picture, with the built page's own GIF button.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { root } from "./shell.js";

const browser = await launchChromium();
const page = await browser.newPage({ locale: "en" });
await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#start=A^5`);
await page.waitForSelector("main[aria-busy=false]");
await page.click("#share summary");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-gif")]);
await download.saveAs(join(root, "docs/demo.gif"));
await browser.close();
