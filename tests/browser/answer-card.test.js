// Which figures the Answer card shows, and what it calls them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOJ_2270, openPage, paste } from "./harness.js";
import { PRIME } from "./oracle.js";

/** Each figure that can be seen, from the top down, as its value and its label. */
const figures = (page) =>
  page.$$eval("#result .figure", (rows) =>
    rows
      .filter((row) => row.offsetWidth > 1)
      .sort((a, b) => a.offsetTop - b.offsetTop)
      .map(({ children: [value, label] }) => [value.textContent.trim(), label.textContent]),
  );

test("a remainder is shown only when it differs from the total", async () => {
  const page = await openPage();
  assert.deepEqual(await figures(page), [["47", "moves"]]);
  await page.fill("#modulus", "10");
  assert.deepEqual(await figures(page), [
    ["47", "moves"],
    ["7", "moves, mod 10"],
  ]);
});

test("the remainder leads when the total is too long to read", async () => {
  const page = await openPage({ address: "/#start=A^500" });
  const [headline, total] = await figures(page);
  assert.deepEqual(headline, [String((2n ** 500n - 1n) % PRIME), "moves, mod 1,000,000,007"]);
  assert.equal(total[1], "moves in all");
});

test("a judge's lines are labelled, with that judge's modulus", async () => {
  const page = await openPage();
  await paste(page, BOJ_2270);
  assert.deepEqual(await figures(page), [
    ["3\n47", "the best peg to gather on\nmoves, mod 1,000,000"],
  ]);
});

test("the cost to each peg is folded unless the question asks for the best peg", async () => {
  const page = await openPage();
  assert.equal(await page.isVisible("#each-peg .tiles"), false);
  await paste(page, BOJ_2270);
  assert.equal(await page.isVisible("#each-peg .tiles"), true);
});

test("with several cases, the total says which it belongs to", async () => {
  const page = await openPage();
  await paste(page, "3\n1 1 2\n2 2 1\n2\n3 3\n1 1\n0");
  await page.fill("#case", "2");
  assert.deepEqual((await figures(page)).at(-1), ["3", "moves in case 2"]);
});
