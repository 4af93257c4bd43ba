// The other rules and more pegs, held to a breadth-first search.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TOUCH,
  assertShows,
  choose,
  copied,
  isStale,
  jump,
  moveNumber,
  openPage,
  paste,
  playKeys,
  settled,
  text,
  texts,
  visit,
} from "./harness.js";
import { neighbours, shortestWay } from "./oracle.js";
import { drag, overPeg } from "./pointer.js";

const VARIANTS = [
  { rules: "adjacent", pegs: 3, start: "ACB", goal: "BAC", refused: ["AC", /adjacent rule/] },
  { rules: "cyclic", pegs: 3, start: "BAA", goal: "ACB", refused: ["BA", /cyclic rule/] },
  { rules: "classic", pegs: 4, start: "DABAA", goal: "BCDDC", refused: ["AD", /cannot go on/] },
  { rules: "classic", pegs: 8, start: "HAAG", goal: "GHEH", refused: ["AH", /cannot go on/] },
];

const setRules = (page, { rules, pegs }) =>
  pegs > 3 ? choose(page, "#pegs", pegs) : choose(page, "#rules", rules);

/** The state on show, and the one after each of so many steps. */
const stepThrough = (page, steps) =>
  page.evaluate(async (steps) => {
    const states = [document.querySelector("#state").textContent];
    while (states.length <= steps) {
      // The page draws in a microtask.
      await document.querySelector("#step-forward").click();
      states.push(document.querySelector("#state").textContent);
    }
    return states;
  }, steps);

for (const { start, goal, refused, ...variant } of VARIANTS) {
  const { rules, pegs } = variant;
  const name = `${rules} on ${pegs} pegs`;
  const menus = { "#rules": rules, "#pegs": String(pegs), "#error": "" };
  const distance = (state) => shortestWay(state, goal, variant).length;

  test(`${name}: a tower and a position play by a shortest legal way, and jumps land on it`, async () => {
    const page = await openPage({ address: "/#start=AAA" });
    await page.fill("#speed", "7");
    await setRules(page, variant);
    for (const [from, to, input] of [
      ["AAA", "ABCDEFGH"[pegs - 1].repeat(3)],
      [start, goal, `${start} -> ${goal}`],
    ]) {
      if (input) await page.fill("#input", input);
      await settled(page);
      const { length } = shortestWay(from, to, variant);
      await assertShows(page, { ...menus, "#total": String(length) });

      const states = await stepThrough(page, length);
      assert.deepEqual([states[0], states.at(-1)], [from, to]);
      for (const [index, next] of states.slice(1).entries()) {
        const isLegal = neighbours(states[index], variant).some(({ state }) => state === next);
        assert.ok(isLegal, `no move leads from ${states[index]} to ${next}`);
      }
      await jump(page, length - 2);
      assert.equal(await text(page, "state"), states.at(-3));
      await page.locator("#move").blur();
      await page.keyboard.press("ArrowLeft");
      assert.equal(await text(page, "state"), states.at(-4));
      await page.keyboard.press("Space");
      await page.waitForSelector(`#state:text-is("${to}")`);
    }
  });

  test(`${name}: a game refuses a forbidden move, goes into a link, and is solved from there`, async () => {
    const page = await openPage();
    await setRules(page, variant);
    await paste(page, `${start} -> ${goal}`);
    await settled(page);
    await playKeys(page, refused[0].toLowerCase());
    assert.match(await text(page, "notice"), refused[1]);
    assert.equal(await text(page, "state"), start);

    const [first, ...rest] = shortestWay(start, goal, variant);
    await drag(page, ...first.move);
    const status = `1 move by hand · ${rest.length} to go · best possible: ${distance(start)}`;
    assert.deepEqual(await texts(page, "state", "hand-status"), [first.state, status]);

    const link = await copied(page, "#copy-link");
    const keys = new URLSearchParams(new URL(link).hash.slice(1));
    assert.deepEqual(
      ["v", "rules", "pegs"].map((key) => keys.get(key)),
      pegs > 3 ? ["2", null, String(pegs)] : ["2", rules, null],
    );
    await visit(page, link);
    await assertShows(page, { ...menus, "#state": first.state, "#hand-status": status });

    await page.click("#hint");
    const hinted = (await text(page, "notice"))
      .match(/(.) → (.)/)
      .slice(1)
      .join("");
    const step = neighbours(first.state, variant).find(({ move }) => move === hinted);
    assert.equal(step && distance(step.state), rest.length - 1, `the hint was ${hinted}`);

    await playKeys(page, rest.map(({ move }) => move.toLowerCase()).join(""));
    assert.deepEqual(await texts(page, "state", "hand-status"), [
      goal,
      `Solved, with ${distance(start)} moves by hand`,
    ]);
  });
}

test("each menu resets the other, and undo brings back the rules and the move", async () => {
  const page = await openPage({ address: "/#v=2&start=AAAA&pegs=4&m=5" });
  await choose(page, "#rules", "adjacent");
  await assertShows(page, { "#pegs": "3", "#total": "80", "#error": "" });
  await choose(page, "#pegs", "5");
  await assertShows(page, { "#rules": "classic", "#total": "7", "#error": "" });
  await page.click("#undo");
  await page.click("#undo");
  await assertShows(page, { "#rules": "classic", "#pegs": "4", "#total": "9" });
  assert.equal(await moveNumber(page), "5");
});

test("a puzzle past the limit of its rules is refused by that limit", async () => {
  const page = await openPage({ address: "/#start=A^10001" });
  await choose(page, "#rules", "cyclic");
  assert.match(await text(page, "error"), /10,000 disks under the cyclic rule/);
  assert.deepEqual([await page.inputValue("#rules"), await isStale(page)], ["classic", false]);
});

test("a judge's format brings its rules, and a link with them reopens the same move", async () => {
  const page = await openPage();
  await paste(page, "2 3 10");
  await page.selectOption("#format", "boj-16684");
  const way = shortestWay("AAA", "CCC", { rules: "adjacent", pegs: 3 });
  await jump(page, 20);
  await visit(page, await copied(page, "#copy-link"));
  await assertShows(page, {
    "#rules": "adjacent",
    "#answer": [...way[9].state].map((peg) => " ABC".indexOf(peg)).join(" "),
    "#state": way[19].state,
  });
});

test("each of eight pegs can be tapped on a phone", async () => {
  const page = await openPage({ address: "/#v=2&start=AA&pegs=8", ...TOUCH });
  for (const move of ["AB", "BC", "CD", "DE", "EF", "FG", "GH"]) {
    for (const peg of move) await page.touchscreen.tap(...(await overPeg(page, peg)));
    assert.equal(await text(page, "state"), `${move[1]}A`);
  }
});

test("a block steps along the way on from a move by hand, whichever solver found it", async () => {
  const page = await openPage({ address: "/#v=2&start=BAA&goal=D&pegs=4&moves=BA&group=2" });
  for (const move of ["2", "5", "6"]) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await moveNumber(page), move);
  }
  assert.deepEqual(await texts(page, "state", "toasts"), ["DDD", ""]);
});

test("Step out and Step over do nothing on a way that was found by search", async () => {
  const page = await openPage({ address: "/#v=2&start=BAA&goal=D&pegs=4&m=1" });
  for (const id of ["step-out", "step-over"]) {
    await page.$eval(`#${id}`, (button) => button.click());
    assert.deepEqual([await moveNumber(page), await text(page, "toasts")], ["1", ""]);
  }
});
