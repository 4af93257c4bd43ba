// The main path in a few seconds, for the quick check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, openPage, paste, text, texts } from "./harness.js";
import { boj30190, cost, randomPegs, shown, stateAt } from "./oracle.js";

test("a pasted input is solved, stepped and jumped through, and an answer to it is checked", async () => {
  const page = await openPage();
  const goal = randomPegs(20);
  const total = cost(goal);

  await paste(page, boj30190(goal));
  assert.deepEqual(await texts(page, "answer", "error"), [String(total), ""]);

  await page.click("#step-forward");
  assert.equal(await text(page, "state"), shown(stateAt(goal, 1n)));

  await jump(page, "50%");
  assert.equal(await text(page, "state"), shown(stateAt(goal, total / 2n)));

  await paste(page, String(total + 1n), "#check-input");
  assert.match(await text(page, "check-result"), /^wrong/);
  await paste(page, String(total), "#check-input");
  assert.equal(await text(page, "check-result"), "correct");
});
