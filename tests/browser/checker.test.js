// Checking the user's answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, openPage, paste, picture, text } from "./harness.js";

test("a wrong number gets its cause, and the verdict follows the input", async () => {
  const page = await openPage();
  await paste(page, "20");
  await paste(page, "1.04858e+06", "#check-input");
  assert.match(
    await text(page, "check-result"),
    /^wrong: expected 1048575.*likely cause: floating-point/s,
  );
  await paste(page, "47", "#check-input");
  await paste(page, "BCABABC");
  assert.match(await text(page, "check-result"), /^correct\s+note: only a count/);
});

test("a broken list plays on the board, and one click shows the offending move", async () => {
  const page = await openPage({ clock: true });
  await paste(page, "3");
  await paste(page, "1 3\n1 2\n1 2\n", "#check-input");
  assert.match(await text(page, "check-result"), /^illegal move 3 \(line 3\): larger on smaller/);
  await page.click("#show-fault");
  assert.equal(await text(page, "state"), "CBA");
  assert.match(await text(page, "notice"), /disk 3 from A cannot go on disk 2/);
  const blamed = await picture(page);
  await jump(page, 2);
  assert.equal(await picture(page), blamed);

  await paste(page, "A B\nB C", "#check-input");
  await page.click("#play-list");
  await page.clock.runFor(100);
  assert.equal(await text(page, "state"), "BAA");
  assert.match(
    await text(page, "notice"),
    /move 1 \(line 1\) is the first that did not get closer/,
  );
  await page.clock.runFor(2000);
  assert.deepEqual([await text(page, "state"), await text(page, "play")], ["CAA", "Play"]);
});

test("the remainder on show is a right answer, once a modulus is set", async () => {
  const page = await openPage();
  await paste(page, "7", "#check-input");
  assert.match(await text(page, "check-result"), /^wrong/);
  await page.fill("#modulus", "10");
  assert.equal(await text(page, "total-mod"), "7");
  assert.match(await text(page, "check-result"), /^correct/);
  await page.fill("#modulus", "11");
  assert.match(await text(page, "check-result"), /^wrong/);
});

test("a judge's input is judged by that judge's modulus alone", async () => {
  const page = await openPage();
  await page.fill("#modulus", "10");
  await paste(page, "7", "#check-input");
  for (const input of ["7 3\n2 3 1 2 1 2 3", "7\n2 3 1 2 1 2 3\n3 3 3 3 3 3 3\n0"]) {
    await paste(page, input);
    assert.match(await text(page, "check-result"), /^wrong: expected 47, found 7/);
  }
});

test("a wrong remainder is compared with the remainder, and gets its cause", async () => {
  const page = await openPage();
  const modulus = 1_000_000_007n;
  await paste(page, "A^70");
  await paste(page, String((2n ** 64n - 1n) % modulus), "#check-input");
  const expected = `^wrong: expected ${(2n ** 70n - 1n) % modulus},.*64-bit overflow`;
  assert.match(await text(page, "check-result"), new RegExp(expected, "s"));
  await paste(page, "-1", "#check-input");
  assert.match(await text(page, "check-result"), new RegExp(`^wrong: expected ${2n ** 70n - 1n},`));
});

test("a file that is not UTF-8 gets no verdict", async () => {
  const page = await openPage();
  const buffer = Buffer.from("47\n\xC3\xD1: 48", "latin1");
  await page.setInputFiles("#check-file", { name: "out.txt", mimeType: "text/plain", buffer });
  await page.waitForSelector("#check-result:has-text('UTF-8')");
});
