// Long work goes to a worker, shows its progress, and can be cancelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clipboard,
  downloaded,
  openPage,
  paste,
  pick,
  settled,
  text,
  texts,
} from "./harness.js";

/**
 * While `window.isHolding`, a new worker is not given its task, so it lasts as long as a test
 * needs.
 */
async function openWithHeldWorkers(address) {
  const page = await openPage({ address });
  await page.evaluate(() => {
    Object.assign(window, { isHolding: true, tasks: [], alive: 0 });
    window.Worker = class extends Worker {
      postMessage(request) {
        window.tasks.push(request.task);
        window.alive++;
        if (!window.isHolding) super.postMessage(request);
      }
      terminate() {
        window.alive--;
        super.terminate();
      }
    };
  });
  return page;
}

/** Cancels the work that is announced as `doing`, and lets later workers run. */
async function cancel(page, doing) {
  await page.waitForSelector(`.toast:has-text("${doing}") progress`);
  assert.equal(await page.getAttribute("main", "aria-busy"), "true");
  await page.click(button("Cancel"));
  await settled(page);
  assert.deepEqual([await text(page, "toasts"), await page.evaluate("alive")], ["", 0]);
  await page.evaluate("isHolding = false; tasks = []");
}

test("a large file is opened and read in workers, and cancelling keeps the puzzle", async () => {
  const page = await openWithHeldWorkers("/#start=AAA");
  const content = `AAAA${" ".repeat(9e6)}`;
  const picking = pick(page, content);
  await cancel(page, "Opening the input");
  await picking;
  assert.deepEqual(await texts(page, "total", "error"), ["7", ""]);

  await pick(page, content);
  assert.equal(await text(page, "total"), "15");
  assert.deepEqual(await page.evaluate("tasks"), ["inputFile", "readInput"]);
});

test("a long answer is checked in a worker, once for each puzzle, and can be cancelled", async () => {
  const page = await openWithHeldWorkers("/#start=A^14");
  const moves = (disks, from, to) =>
    disks
      ? `${moves(disks - 1, from, 6 - from - to)}${from} ${to}\n${moves(disks - 1, 6 - from - to, to)}`
      : "";
  await paste(page, moves(14, 1, 2), "#check-input");
  await cancel(page, "Checking");
  assert.match(await text(page, "check-result"), /Cancelled/);

  await paste(page, moves(14, 1, 3), "#check-input");
  await settled(page);
  assert.match(await text(page, "check-result"), /^correct/);
  await page.focus("#input");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" ");
  await settled(page);
  assert.match(await text(page, "check-result"), /^correct/);
  assert.deepEqual(await page.evaluate("tasks"), ["check"]);
});

test("long conversions run in a worker, end in a download, and can be cancelled", async () => {
  const page = await openPage();
  const total = String(2n ** 654321n - 1n);
  await paste(page, "654321");
  await settled(page);
  assert.equal(
    await text(page, "total"),
    `${total.slice(0, 20)}…${total.slice(-20)} (196,971 digits)`,
  );
  await page.click("#all-digits");
  assert.ok(String(await downloaded(page, button("Download"))) === total, "the digits differ");
  await page.click(".toast .close");
  await page.click("#copy-answer");
  await settled(page);
  await page.click(button("Copy"));
  await page.waitForSelector(".toast:has-text('Copied')");
  assert.ok((await clipboard(page)) === `${total}\n`, "the answer differs");

  await paste(page, String(2n ** 654320n), "#move");
  await settled(page);
  assert.match(await text(page, "sentence"), /disk 654321, A → C/);

  await paste(page, "9999999");
  await page.click("#all-digits");
  assert.ok(await page.isVisible(".toast progress"));
  await page.click(button("Cancel"));
  await settled(page);
  assert.equal(await text(page, "toasts"), "");
});
