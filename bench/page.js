// Opening the page, and giving it files.

/** @import { Browser, Page } from "playwright-core" */
/** @import { Checkout } from "./checkout.js" */

export const VIEW = { viewport: { width: 1280, height: 1400 }, locale: "en" };

/** @param {Page} page */
export const settled = (page) =>
  page.waitForSelector("main[aria-busy=false]", { timeout: 120_000 });

/**
 * @param {Browser} browser
 * @param {Checkout} checkout
 */
export async function open(browser, checkout) {
  const page = await browser.newPage({
    ...VIEW,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(checkout.pageUrl);
  await settled(page);
  return page;
}

/**
 * @param {Page} page
 * @param {string} file
 */
export async function load(page, file, picker = "#file") {
  await page.setInputFiles(picker, file);
  await settled(page);
}
