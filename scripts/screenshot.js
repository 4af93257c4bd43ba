// Takes the README's screenshot from the built page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { root } from "./shell.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, locale: "en" });
await page.clock.install({ time: 0 });
await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
await page.waitForSelector("main[aria-busy=false]");
await page.clock.pauseAt(60_000);
await page.fill("#input", "7\n2 3 2\n5 3\n6 4 1\n7 2");
await page.fill("#check-input", "1\n90");
await page.fill("#scrubber", "15");
await page.click("#step-forward");
await page.clock.runFor(180);
await page.screenshot({ path: join(root, "docs/screenshot.png") });
await browser.close();
