// The time from opening the page to the frame that shows its first answer.

import { VIEW } from "./page.js";

/** @import { Browser } from "playwright-core" */
/** @import { Trial } from "./checkout.js" */

/** It is one short event, so it is sampled more often than the rest. */
const OPENINGS_A_ROUND = 7;

/** Runs in the page, before any script of its own. */
function timeFirstAnswer() {
  const shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page showed no answer")), 30_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main[aria-busy=false] #answer")?.textContent) return;
      observer.disconnect();
      // A task that is queued from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  });
  Reflect.set(window, "firstAnswer", shown);
}

/** @param {Browser} browser */
export function firstAnswerTrials(browser) {
  /** @type {Trial} */
  async function trial(checkout) {
    // A new page has a process of its own, and no code cached from the last opening.
    const page = await browser.newPage(VIEW);
    await page.addInitScript(timeFirstAnswer);
    // On two cores, a process that is still starting up would be timed along with the page.
    await page.waitForTimeout(500);
    await page.goto(checkout.pageUrl);
    checkout.record("first answer", await page.evaluate(() => Reflect.get(window, "firstAnswer")));
    await page.close();
  }
  return Array(OPENINGS_A_ROUND).fill(trial);
}
