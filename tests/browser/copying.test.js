// Copying and downloading text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, copied, downloaded, moveNumber, openPage, paste, settled } from "./harness.js";

test("an offer of all the digits ends with its puzzle", async () => {
  const page = await openPage();
  await paste(page, "456");
  await page.click("#all-digits");
  await page.waitForSelector(button("Download"));
  await paste(page, "457");
  assert.equal(await page.locator(button("Download")).count(), 0);
});

test("the state and the answer can be copied", async () => {
  const page = await openPage();
  assert.deepEqual(
    [await copied(page, "#copy-state"), await copied(page, "#copy-answer")],
    ["BCABABC", "47"],
  );
});

test("All digits goes on through a jump, and its offer outlasts Copy", async () => {
  const page = await openPage();
  await paste(page, "654321");
  await settled(page);
  await page.fill("#move", "3^400000");
  await page.evaluate(() => {
    for (const selector of ["#all-digits", "#jump button"])
      document.querySelector(selector).click();
  });
  await settled(page);
  assert.equal(await moveNumber(page), "3^400000");
  await page.click(button("Copy"));
  await page.getByText("Copied").waitFor();
  assert.equal((await downloaded(page, button("Download"))).length, 196_971);
});
