// Faults that other visualizers' users report. Time is the test's own, so nothing here is timed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, jump, moveNumber, openPage, paste, picture, settled, text } from "./harness.js";

async function playingPage(options) {
  const page = await openPage({ clock: true, ...options });
  await page.click("#play");
  await page.clock.runFor(250);
  return page;
}

async function movesDuring(page, milliseconds) {
  const before = await moveNumber(page);
  await page.clock.runFor(milliseconds);
  return (await moveNumber(page)) - before;
}

test("a move takes half a second, however often Play is clicked", async () => {
  const page = await playingPage();
  assert.equal(await movesDuring(page, 2000), 4);
  for (let round = 0; round < 3; round++) await page.dblclick("#play");
  assert.equal(await movesDuring(page, 2000), 4);
});

test("a disk travels through the air, unless motion is to be reduced", async () => {
  for (const [reducedMotion, pictures] of Object.entries({ "no-preference": 4, reduce: 1 })) {
    const page = await playingPage({ reducedMotion });
    const seen = new Set();
    for (let frame = 0; frame < 4; frame++) {
      seen.add(await picture(page));
      await page.clock.runFor(50);
    }
    assert.equal(seen.size, pictures);
  }
});

for (const [name, interrupt] of Object.entries({
  "a reset": (page) => page.click("#first"),
  "a new paste": (page) => paste(page, "bcababc"),
})) {
  test(`${name} during a move shows the start, with no floating disk or dead button`, async () => {
    const atRest = await picture(await openPage());
    const page = await playingPage();
    assert.notEqual(await picture(page), atRest);
    await interrupt(page);
    await page.clock.runFor(1000);
    assert.deepEqual([await picture(page), await moveNumber(page)], [atRest, "0"]);
    await page.click("#step-forward");
    await page.click("#play");
    await page.clock.runFor(750);
    assert.equal(await moveNumber(page), "2");
  });
}

test("a grab during a move lands it, and Play then continues from the hand's position", async () => {
  const page = await playingPage();
  assert.equal(await text(page, "state"), "ACABABC");
  await drag(page, "A", "C");
  await page.clock.runFor(1000);
  assert.equal(await text(page, "state"), "CCABABC");
  await page.click("#play");
  await page.clock.runFor(100);
  // Going on from the old position would have moved disk 2.
  assert.equal(await text(page, "state"), "ACABABC");
});

test("the speed rises to the right, and a change neither restarts nor goes stale", async () => {
  const page = await playingPage();
  await page.clock.runFor(1000);
  await page.focus("#speed");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await moveNumber(page), await text(page, "speed-value")], ["3", "8/s"]);
  assert.equal(await movesDuring(page, 1000), 8);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await movesDuring(page, 1000), 4);
});

test("a minute in a hidden tab neither replays nor races ahead", async () => {
  const page = await playingPage();
  await page.clock.runFor(1000);
  // A hidden tab gets no frames, and then one that comes a long time after the last.
  await page.clock.fastForward(60_000);
  assert.equal(await moveNumber(page), "3");
  assert.equal(await movesDuring(page, 1000), 2);
});

test("shortcuts work from the start, and stay quiet while the user types", async () => {
  const page = await openPage({ clock: true });
  const after = async (key) => {
    await page.keyboard.press(key);
    return moveNumber(page);
  };
  assert.deepEqual(
    [await after("ArrowRight"), await after("End"), await after("ArrowLeft"), await after("Home")],
    ["1", "47", "46", "0"],
  );
  await page.keyboard.press("Space");
  assert.equal(await movesDuring(page, 250), 1);
  await page.keyboard.press("Space");

  for (const field of ["#check-input", "#modulus"]) {
    await page.focus(field);
    for (const key of ["End", "ArrowLeft", "Home", "1", "3", "Space", "ArrowRight"])
      await page.keyboard.press(key);
    assert.equal(await movesDuring(page, 1000), 0);
    assert.equal(await text(page, "state"), "ACABABC");
  }
});

test("playback leaves a move number alone while it is being typed", async () => {
  const page = await playingPage();
  await page.fill("#move", "3");
  await page.clock.runFor(2000);
  await page.keyboard.type("0\n");
  assert.match(await text(page, "sentence"), /^Move 30 of 47/);
});

test("the live region gives the position in words, and waits for playback to stop", async () => {
  const page = await openPage({ clock: true });
  await jump(page, 16);
  const spoken = "Move 16 of 47: disk 6, B → C. Peg A: 5, 4, 3, 2, 1. Peg B: empty. Peg C: 7, 6.";
  assert.equal(await text(page, "announcer"), spoken);
  await page.click("#play");
  await page.clock.runFor(1250);
  assert.equal(await text(page, "announcer"), spoken);
  await page.click("#play");
  assert.match(await text(page, "announcer"), /^Move 19/);
});

test("Space plays after a click on an example, rather than pressing it again", async () => {
  const page = await openPage({ clock: true });
  await page.click("#examples button");
  await page.keyboard.press("Space");
  assert.equal(await movesDuring(page, 250), 1);
});

test("a slow jump yields to what the user does meanwhile", async () => {
  const page = await openPage();
  await paste(page, "9999999");
  await page.fill("#move", "3^6000000");
  await page.$eval("#jump button", (button) => {
    button.click();
    document.querySelector("#step-forward").click();
  });
  await settled(page);
  assert.equal(await moveNumber(page), "1");
});
