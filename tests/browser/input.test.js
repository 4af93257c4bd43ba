import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fixture,
  jump,
  moveNumber,
  openPage,
  paste,
  pick,
  picture,
  settled,
  text,
} from "./harness.js";

const OFFERED_ONLY = ["boj-1607", "boj-9942", "uva-10254", "hdu-2064", "timus-1054"];

test("every fixture gives its answer or its error", async () => {
  const page = await openPage();
  const { solve, refuse } = JSON.parse(fixture("cases.json"));
  for (const { input, answer } of solve) {
    await page.fill("#input", input);
    assert.deepEqual([await text(page, "answer"), await text(page, "error")], [answer, ""]);
  }
  for (const { input } of refuse) {
    await page.fill("#input", input);
    assert.match(await text(page, "error"), /line \d+, column \d+/);
  }
});

test("every format has an example that reads as itself", async () => {
  const page = await openPage();
  await page.click("#more summary");
  const formats = await page.$$eval("#format option", (options) =>
    options.map(({ value }) => value),
  );
  const read = ["auto"];
  for (const button of await page.$$("#examples button, #more-examples button")) {
    await button.click();
    const format = await page.textContent("#read-as strong");
    assert.equal(await page.inputValue("#format"), OFFERED_ONLY.includes(format) ? format : "auto");
    read.push(format);
  }
  assert.deepEqual(read.toSorted(), formats.toSorted());
});

test("an error marks its place, and keeps the text and the last good puzzle", async () => {
  const page = await openPage();
  await jump(page, 16);
  await paste(page, "5 1\n1 2 4 1 2");
  assert.match(await text(page, "error"), /^boj-30190, line 2, column 5: expected a peg/);
  assert.deepEqual(
    [await page.textContent("#error code"), await page.textContent("#error mark")],
    ["1 2 4 1 2", "4"],
  );
  assert.equal(await page.inputValue("#input"), "5 1\n1 2 4 1 2");
  assert.deepEqual([await text(page, "total"), await moveNumber(page)], ["47", "16"]);
  await paste(page, "5 1\n1 2 3 1 2");
  assert.equal(await page.isVisible("#error"), false);
});

test("a bad move number or modulus is an error that keeps what was typed", async () => {
  const page = await openPage();
  await jump(page, 48);
  assert.match(await text(page, "error"), /the total is 47/);
  assert.deepEqual([await moveNumber(page), await text(page, "state")], ["48", "BCABABC"]);
  await jump(page, "9^9999999999");
  assert.match(await text(page, "error"), /over the limit/);
  await jump(page, 47);
  await page.fill("#modulus", "0");
  assert.match(await text(page, "error"), /1 to 2\^64-1/);
  await page.fill("#modulus", "10");
  assert.deepEqual([await text(page, "error"), await text(page, "total-mod")], ["", "7"]);
});

test("another reading is one click away, and so is another case", async () => {
  const page = await openPage();
  await paste(page, "2 1\n1 1");
  await page.click("#read-as button:text-is('state')");
  assert.deepEqual([await text(page, "answer"), await page.inputValue("#format")], ["1", "state"]);

  await paste(page, "3\n1 1 2\n2 2 1\n2\n3 3\n1 1\n0");
  assert.equal(await page.inputValue("#format"), "auto");
  await page.selectOption("#format", "tower");
  await page.click("#error .chip");
  assert.equal(await text(page, "state"), "AAB");
  await page.fill("#case", "2");
  assert.deepEqual([await text(page, "state"), await text(page, "total")], ["CC", "3"]);
});

test("a format that is only offered is one click away, from a reading and from an error", async () => {
  const page = await openPage();
  await paste(page, "5");
  await page.click("#read-as button:text-is('hdu-2064')");
  assert.deepEqual(
    [await text(page, "answer"), await page.inputValue("#rules")],
    ["242", "adjacent"],
  );
  await paste(page, "5\n12\n64");
  await page.click("#error button:text-is('uva-10254')");
  assert.equal(await text(page, "answer"), "13\n81\n18433");
});

test("a picked UTF-16 file and a dropped file apply by themselves", async () => {
  const page = await openPage();
  await pick(page, Buffer.from("\uFEFF예제 입력 1\r\n7 1\r\n2 3 1 2 1 2 3\r\n", "utf16le"));
  assert.equal(await text(page, "answer"), "90");
  assert.match(await page.inputValue("#input"), /^예제 입력 1\n7 1/);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["AAB -> BBA"], "dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await settled(page);
  assert.equal(await text(page, "answer"), "5");
});

test("Random gives the command line's input for each format and seed", async () => {
  const page = await openPage();
  await page.click("#more summary");
  await page.fill("#random-size", "9");
  await page.fill("#random-seed", "42");
  for (const [, format, input] of fixture("generated.txt").matchAll(/# (.+)\n([^#]+)/g)) {
    await page.selectOption("#format", format);
    await page.click("#random button");
    assert.equal(await page.inputValue("#input"), input);
  }
  await page.fill("#random-size", "1e9");
  await page.click("#random button");
  await settled(page);
  assert.match(await text(page, "error"), /10,000,000 disks/);
});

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
  assert.equal(await text(page, "check-result"), "correct");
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
