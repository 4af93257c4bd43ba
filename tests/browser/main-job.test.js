import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clipboard,
  downloaded,
  jump,
  moveNumber,
  openPage,
  paste,
  pick,
  picture,
  settled,
  text,
} from "./harness.js";
import { PRIME, boj30190, cost, randomPegs, shown, stateAt } from "./oracle.js";

test("it opens paused at the start of the example", async () => {
  const page = await openPage({ clock: true });
  await page.clock.runFor(2000);
  const values = await Promise.all(
    ["state", "answer", "total", "total-mod", "play"].map((id) => text(page, id)),
  );
  assert.deepEqual(values, ["BCABABC", "47", "47", "47", "Play"]);
  assert.equal(await moveNumber(page), "0");
});

for (const { format, input, answer, states } of [
  { format: "boj-30190", input: "3 1\n2 1 3\n", answer: "7", states: ["AAA", "CAA", "BAC"] },
  {
    format: "boj-2270",
    input: "7\n2 3 2\n5 3\n6 4 1\n7 2\n",
    answer: "3\n47",
    states: ["BCABABC", "ACABABC", "CCCCCCC"],
  },
  { format: "boj-1631", input: "3 4\nCCC\n", answer: "BBC", states: ["BBC", "ABC", "CCC"] },
  { format: "state", input: "AAB -> BBA", answer: "5", states: ["AAB", "AAC", "BBA"] },
]) {
  test(`a pasted ${format} input steps both ways and plays to the end`, async () => {
    const page = await openPage({ reducedMotion: "reduce" });
    await paste(page, input);
    assert.match(await text(page, "read-as"), new RegExp(`Read as ${format}`));
    assert.deepEqual([await text(page, "answer"), await text(page, "state")], [answer, states[0]]);

    const before = await picture(page);
    await page.click("#step-forward");
    assert.equal(await text(page, "state"), states[1]);
    assert.notEqual(await picture(page), before);
    await page.click("#step-back");
    assert.deepEqual([await text(page, "state"), await picture(page)], [states[0], before]);

    await page.fill("#speed", "7");
    await page.click("#play");
    await page.waitForSelector(`#state:text-is("${states[2]}")`);
    await page.waitForSelector("#play:has-text('Play')");
    assert.equal(await moveNumber(page), await text(page, "total"));
  });
}

test("a jump past 2^64 lands exactly, and steps on from there", async () => {
  const page = await openPage();
  const goal = randomPegs(100);
  await paste(page, boj30190(goal));
  const before = await picture(page);
  await jump(page, "2^70 + 12345");
  assert.equal(await text(page, "state"), shown(stateAt(goal, 2n ** 70n + 12345n)));
  assert.notEqual(await picture(page), before);
  await page.click("#step-forward");
  assert.equal(await moveNumber(page), String(2n ** 70n + 12346n));
});

for (const [layout, gap] of Object.entries({ "on one line": " ", "one value a line": "\r\n" })) {
  test(`a million disks, pasted ${layout}, are shown in part and can be walked`, async () => {
    const page = await openPage();
    const goal = randomPegs(1e6);
    await paste(page, boj30190(goal, gap));
    assert.equal(await text(page, "total-mod"), String(cost(goal) % PRIME));
    assert.equal(await text(page, "answer"), String(cost(goal) % PRIME));
    assert.match(await page.inputValue("#input"), /^[123\s]{1000,3000}$/);
    assert.match(await page.textContent("#source .held"), /MB, shown in part/);

    await page.click("#step-forward");
    assert.equal(await text(page, "state"), shown(stateAt(goal, 1n)));
    await jump(page, "50%");
    await page.click("#step-back");
    assert.equal(await moveNumber(page), "50%-1");
    await page.click("#copy-state");
    await page.waitForSelector(".toast:has-text('Copied')");
    const expected = Buffer.from(stateAt(goal, cost(goal) / 2n - 1n).map((peg) => peg + 65));
    assert.ok((await clipboard(page)) === expected.toString(), "the whole state differs");
  });
}

test("a file of ten million disks opens, jumps to 2^9999999-1 and plays on", async () => {
  const page = await openPage();
  const goal = randomPegs(1e7).fill(2, -1);
  await pick(page, boj30190(goal));
  const remainder = String(cost(goal) % PRIME);
  assert.equal(await text(page, "total-mod"), remainder);
  assert.equal(await page.textContent("#comparisons .taken > :last-child"), `mod: ${remainder}`);
  await jump(page, "2^9999999-1");
  assert.equal(await text(page, "state"), `${"B".repeat(160)}…${"B".repeat(19)}A`);
  await page.click("#step-forward");
  assert.match(await text(page, "sentence"), /disk 10000000, A → C/);

  await page.fill("#speed", "6");
  await page.click("#play");
  await page.waitForFunction(() => /\+\d\d/.test(document.querySelector("#move").value));
  await page.click("#play");
  const steps = BigInt((await moveNumber(page)).replace("2^9999999-1+", ""));
  assert.equal(await text(page, "state"), shown(stateAt(goal, 2n ** 9999999n - 1n + steps)));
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

test("the modulus, the scrubber and the end buttons work", async () => {
  const page = await openPage();
  await paste(page, "70");
  await page.fill("#modulus", "2^64-1");
  assert.equal(await text(page, "total-mod"), "63");
  await page.fill("#scrubber", "5000");
  assert.equal(await moveNumber(page), String(2n ** 69n - 1n));
  await page.click("#last");
  assert.equal(await text(page, "state"), "C".repeat(70));
  await page.click("#first");
  assert.equal(await moveNumber(page), "0");
});

test("the board is sharp on a dense screen and follows a resize", async () => {
  const page = await openPage({ deviceScaleFactor: 2 });
  const isSharp = () =>
    page.waitForFunction(() => window.board.width === 2 * window.board.clientWidth);
  await isSharp();
  const before = await picture(page);
  await page.setViewportSize({ width: 700, height: 800 });
  await isSharp();
  assert.notEqual(await picture(page), before);
});
