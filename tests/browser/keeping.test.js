// Ways in which the user's work could be lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOTTOM_DISK,
  button,
  copied,
  downloaded,
  drag,
  jump,
  moveNumber,
  openPage,
  paste,
  pick,
  playKeys,
  reload,
  settled,
  text,
  texts,
  visit,
} from "./harness.js";
import { PRIME, boj30190, cost, letters, randomPegs } from "./oracle.js";

const BOJ_2270 = "7\n2 3 2\n5 3\n6 4 1\n7 2";

test("moves by hand survive a reload, Back and the copied link, to undo and replay", async () => {
  const page = await openPage({ address: "/#start=AAA" });
  await playKeys(page, "131232");
  const link = await copied(page, "#copy-link");
  async function awayAndBack() {
    await page.goto("/some/sub/path/");
    await page.goBack();
    await settled(page);
  }
  for (const comeBack of [reload, awayAndBack, () => visit(page, link)]) {
    await comeBack(page);
    assert.match(await text(page, "hand-status"), /^3 moves by hand/);
    await page.click("#undo");
    assert.equal(await text(page, "state"), "CBA");
    await page.click("#redo");
    await page.click("#first");
    assert.equal(await text(page, "state"), "AAA");
    await jump(page, 3);
    assert.equal(await text(page, "state"), "BBA");
  }
});

test("a step by the solver in the middle of a game keeps the moves before it", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1312");
  await page.keyboard.press("ArrowRight");
  await playKeys(page, "23");
  assert.match(await text(page, "hand-status"), /^4 moves, 3 by hand/);
  await page.click("#first");
  assert.equal(await text(page, "state"), "AAAA");
});

test("a game that a click on a cost row leaves can be had back", async () => {
  const page = await openPage({ address: "/#start=AAAA" });
  await playKeys(page, "1312");
  await page.click("#cost tbody tr");
  assert.equal(await moveNumber(page), "8");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await text(page, "state"), "CBAA");
  assert.match(await text(page, "hand-status"), /^2 moves by hand/);

  await page.click("#cost tbody tr:last-child");
  await page.click("#last");
  await playKeys(page, "3113");
  assert.match(await text(page, "hand-status"), /^Solved from partway, with 2 moves/);
});

test("Ctrl+Z after a move by hand takes back the move, not the typing", async () => {
  const page = await openPage();
  await page.fill("#input", "");
  await page.keyboard.type("AAA");
  await drag(page, "A", "C");
  await drag(page, "A", "B");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual([await page.inputValue("#input"), await text(page, "state")], ["AAA", "CAA"]);
});

test("a judge's input that the map or Edit start rewrites can be had back", async () => {
  const page = await openPage();
  await paste(page, BOJ_2270);
  async function clickMap() {
    await page.click("#tab-map");
    const { width } = await page.locator("#map-canvas").boundingBox();
    await page.click("#map-canvas", { position: { x: width / 2, y: 30 } });
  }
  async function editStart() {
    await page.click("[data-mode=start]");
    await drag(page, "C", "A", BOTTOM_DISK);
  }
  for (const rewrite of [clickMap, editStart]) {
    await rewrite();
    assert.notEqual(await page.inputValue("#input"), BOJ_2270);
    await page.keyboard.press("ControlOrMeta+Z");
    assert.deepEqual(
      [await page.inputValue("#input"), await text(page, "answer")],
      [BOJ_2270, "3\n47"],
    );
  }
});

test("a reload keeps an answer, a broken input, a long file and a place among 3,000 disks", async () => {
  const page = await openPage();
  const seen = async () => [
    await texts(page, "error", "check-result", "answer", "state", "speed-value"),
    await Promise.all(["#input", "#check-input", "#move"].map((id) => page.inputValue(id))),
    await page.textContent("[aria-selected=true]"),
  ];
  for (const change of [
    () => page.fill("#check-input", "46"),
    () => page.fill("#input", "ABX"),
    () => pick(page, boj30190(randomPegs(40_000))),
    () => paste(page, letters(randomPegs(3000))).then(() => jump(page, "2^2000+1")),
    () => page.click("#tab-map").then(() => page.fill("#speed", "5")),
  ]) {
    await change();
    const before = await seen();
    await reload(page);
    assert.deepEqual(await seen(), before);
  }
});

test("a reload while playing comes back to the move that was showing", async () => {
  const page = await openPage({ address: "/#start=AAAAAAAAAAAAAAAAAAAA" });
  await page.evaluate(() =>
    addEventListener(
      "pagehide",
      () => (sessionStorage.lastSeen = document.querySelector("#move").value),
    ),
  );
  await page.fill("#speed", "7");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#move").value > 50);
  await reload(page);
  assert.equal(await moveNumber(page), await page.evaluate(() => sessionStorage.lastSeen));
});

test("a key after a long paste edits it, and a long paste after a typed line joins it", async () => {
  const page = await openPage();
  await paste(page, "A".repeat(30_000));
  await page.keyboard.type("B");
  assert.match(await text(page, "read-as"), /30,001 disks/);

  const goal = randomPegs(30_000);
  const [first, second] = boj30190(goal).split("\n");
  await page.fill("#input", "");
  await page.keyboard.type(`${first}\n`);
  await page.evaluate((line) => navigator.clipboard.writeText(line), second);
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await text(page, "answer"), String(cost(goal) % PRIME));
});

const selection = (page) =>
  page.$eval("#input", ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );

test("a click in the input places the caret, and a click on an error goes to its value", async () => {
  const page = await openPage();
  await page.click("#input");
  assert.equal(await selection(page), "");
  await paste(page, "5 1\n1 2 4 1 2");
  await page.click("#error p");
  assert.equal(await selection(page), "4");
});

test("one bad value in 100,000 is fixed from its error", async () => {
  const page = await openPage();
  const goal = randomPegs(100_000).with(61_803, 1);
  for (const gap of [" ", "\r\n"]) {
    await pick(page, boj30190(goal.with(61_803, 6), gap));
    await page.click("#error mark");
    assert.equal(await selection(page), "7");
    await page.keyboard.type("2");
    assert.deepEqual(await texts(page, "answer", "error"), [String(cost(goal) % PRIME), ""]);
  }
});

test("a paste after Show move goes to the checker", async () => {
  const page = await openPage();
  await paste(page, "2");
  await paste(page, "1 2\n1 2\n", "#check-input");
  await page.click("#show-fault");
  await page.evaluate(() => navigator.clipboard.writeText("3\n1 2\n1 3\n2 3\n"));
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await page.inputValue("#input"), "2");
  assert.match(await text(page, "check-result"), /^correct/);
});

test("a move number typed during playback is kept for the Jump button", async () => {
  const page = await openPage({ clock: true });
  await page.click("#play");
  await page.fill("#move", "30");
  await page.hover("#jump button");
  await page.mouse.down();
  await page.clock.runFor(1200);
  await page.mouse.up();
  assert.match(await text(page, "sentence"), /^Move 30 of 47/);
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

test("Done goes back to where the game began, after a slow jump or a click on a cost row", async () => {
  const page = await openPage();
  for (const [input, go] of [
    ["BCABABC", () => page.click("#cost tbody tr:nth-child(2)")],
    ["654321", () => jump(page, "3^400000")],
  ]) {
    await paste(page, input);
    await settled(page);
    await go();
    const before = [await moveNumber(page), await text(page, "state")];
    const smallest = before[1][0];
    await playKeys(page, smallest + (smallest === "A" ? "B" : "A"));
    assert.notEqual(await text(page, "state"), before[1]);
    await page.click("#leave");
    assert.deepEqual([await moveNumber(page), await text(page, "state")], before);
  }
});

test("a picked reading stays temporary through a reload, and an example leaves the menu alone", async () => {
  const page = await openPage();
  await paste(page, "2 1\n1 1");
  await page.click("#read-as button:text-is('state')");
  await reload(page);
  assert.equal(await page.textContent("#read-as strong"), "state");
  await paste(page, BOJ_2270);
  assert.equal(await text(page, "answer"), "3\n47");

  await page.selectOption("#format", "boj-2270");
  await page.click("#examples button");
  assert.deepEqual([await page.inputValue("#format"), await text(page, "error")], ["boj-2270", ""]);
});

test("Back to the bare address shows the first puzzle, and Forward the work since", async () => {
  const page = await openPage({ isFresh: true });
  await page.evaluate(() => (location.hash = "#start=AAA"));
  await page.waitForSelector("#state:text-is('AAA')");
  await page.fill("#check-input", "6");
  await page.goBack();
  await page.waitForSelector("#state:text-is('BCABABC')");
  await page.goForward();
  await page.waitForSelector("#state:text-is('AAA')");
  assert.equal(await page.inputValue("#check-input"), "6");
});

test("text that is dragged onto either box is inserted", async () => {
  const page = await openPage();
  const devtools = await page.context().newCDPSession(page);
  for (const [box, dragged, result] of [
    ["#input", "A", "BCABABCA"],
    ["#check-input", "46", "46"],
  ]) {
    const { x, y, width, height } = await page.locator(box).boundingBox();
    const data = { items: [{ mimeType: "text/plain", data: dragged }], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        data,
      });
    assert.equal(await page.inputValue(box), result);
  }
});

test("a reload loses nothing when the address is rewritten just as it begins", async () => {
  const page = await openPage();
  await page.fill("#input", "A^4");
  await page.fill("#check-input", "15");
  // A delayed save may fall between the start of a reload and the new page.
  await page.evaluate(() =>
    addEventListener("beforeunload", () =>
      history.replaceState(history.state, "", `${location.hash}&m=1`),
    ),
  );
  await reload(page);
  assert.deepEqual(
    [await page.inputValue("#input"), await page.inputValue("#check-input")],
    ["A^4", "15"],
  );

  await visit(page, new URL("#start=BB", page.url()).href);
  await reload(page);
  assert.equal(await text(page, "state"), "BB");
});
