// Playing and stepping. Time is the test's own, so nothing here is timed.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enter,
  moveNumber,
  movesAfter,
  movesDuring,
  openPage,
  paste,
  picture,
  playingPage,
  text,
} from "./harness.js";
import { drag } from "./pointer.js";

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

test("blocks of three take five disks to moves 7, 8, 15, 16, and 64 disks can be watched to the end", async () => {
  const page = await openPage({ address: "/#start=A^5", clock: true });
  await enter(page, "#group", "3");
  assert.deepEqual(await movesAfter(page, "#step-forward", 4), [7, 8, 15, 16]);
  assert.deepEqual(await movesAfter(page, "#step-back", 3), [15, 8, 7]);
  await page.fill("#disks", "64");
  await enter(page, "#group", "62");
  await page.click("#play");
  await page.clock.runFor(4000);
  assert.equal(await text(page, "state"), "C".repeat(64));
});

test("the caption still describes the last block when playback has ended", async () => {
  const page = await openPage({ address: "/#start=AAAA", clock: true });
  await enter(page, "#group", 3);
  await movesAfter(page, "#step-forward", 3);
  const stepped = await text(page, "sentence");
  await page.click("#play");
  await page.clock.runFor(5000);
  assert.deepEqual([await moveNumber(page), await text(page, "sentence")], ["15", stepped]);
});
