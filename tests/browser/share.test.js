import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertShows,
  button,
  copied,
  downloaded,
  fixture,
  jump,
  moveNumber,
  openPage,
  paste,
  reload,
  text,
  visit,
} from "./harness.js";
import { boj30190, letters, randomPegs } from "./oracle.js";

const place = async (page) => ({
  state: await text(page, "state"),
  move: await moveNumber(page),
  total: await text(page, "total"),
  remainder: await text(page, "total-mod"),
});

// These links stand for every link that users have kept. Add to them; never change one.
for (const { hash, shows = {}, ...expected } of JSON.parse(fixture("links.json"))) {
  test(`the link ${hash} still opens`, async () => {
    const page = await openPage({ address: `/${hash}` });
    assert.deepEqual([await place(page), await text(page, "error")], [expected, ""]);
    await assertShows(page, shows);
  });
}

test("a link made on the page opens the same position in a new tab", async () => {
  const page = await openPage();
  await paste(page, boj30190(randomPegs(90)));
  await jump(page, "2^70");
  await page.fill("#modulus", "1e6+3");
  const link = await copied(page, "#copy-link");
  assert.equal(link, page.url());
  assert.deepEqual(await place(await openPage({ address: link })), await place(page));
});

test("a reload keeps the text and the place, and the history stays one entry", async () => {
  const page = await openPage({ isFresh: true });
  const entries = await page.evaluate(() => history.length);
  for (const [input, move] of [
    ["7\n2 3 2\n5 3\n6 4 1\n7 2", "20"],
    ["456789", "2^456788"],
  ]) {
    await paste(page, input);
    await jump(page, move);
    await page.click("#step-forward");
    const before = await place(page);
    await reload(page);
    assert.deepEqual([await page.inputValue("#input"), await place(page)], [input, before]);
  }
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a reload keeps a position reached by hand", async () => {
  const page = await openPage();
  await page.keyboard.type("23");
  await reload(page);
  assert.deepEqual([await text(page, "state"), await text(page, "total")], ["CCABABC", "47"]);
});

test("a damaged link gets a message, and the page still works", async () => {
  const page = await openPage();
  for (const [hash, message] of [
    ["#v=1&start=BCX", /damaged.*found "X"/],
    ["#v=1&goal=CCC", /damaged/],
    ["#%E0%A4%A", /damaged/],
    ["#v=3&start=AAA", /newer version/],
    ["#v=2&start=AAA&rules=spiral", /damaged/],
    ["#v=2&start=AAA&pegs=99", /damaged/],
    ["#v=2&start=AAA&pegs=4.5", /damaged/],
    ["#v=2&start=AAA&rules=cyclic&pegs=4", /damaged/],
    ["#start=AAA&at=AB", /damaged/],
    ["#start=AAA&m=8", /the total is 7/],
    ["#start=AAA&mod=x", /found "x"/],
  ]) {
    await visit(page, `/${hash}`);
    assert.match(await text(page, "error"), message);
    await assertShows(page, { "#rules": "classic", "#pegs": "3" });
    await page.click("#step-forward");
    assert.equal(await moveNumber(page), "1");
  }
  await page.evaluate(() => (location.hash = "#start=AAB&goal=BBA"));
  await page.waitForSelector("#total:text-is('5')");
});

test("a state too large for a link says so and offers a file", async () => {
  const page = await openPage();
  const start = letters(randomPegs(3000));
  await paste(page, start);
  await page.click("#copy-link");
  assert.match(await text(page, "toasts"), /too large for a link/);
  assert.equal(String(await downloaded(page, button("Download"))), start);
  assert.equal(new URL(page.url()).hash, "");
});

test("the state and the answer can be copied", async () => {
  const page = await openPage();
  assert.deepEqual(
    [await copied(page, "#copy-state"), await copied(page, "#copy-answer")],
    ["BCABABC", "47"],
  );
});
