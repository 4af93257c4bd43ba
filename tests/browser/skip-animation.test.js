// The animation of a jump, with the Skip tab open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { jump, openPage, picture, text } from "./harness.js";

for (const start of ["BCABABC", "A^64", "A^1000000"]) {
  test(`the film of a skip in ${start} holds up no result, and ends on the jump's state`, async () => {
    const page = await openPage({ address: `/#start=${start}&m=61%&tab=skip`, clock: true });
    const [state, board] = [await text(page, "state"), await picture(page)];
    await page.click("#first");
    await jump(page, "61%");
    assert.equal(await text(page, "state"), state);
    assert.match(await text(page, "sentence"), /^Skipping/);
    assert.equal(await page.locator("#skip .lit").count(), 1);
    assert.notEqual(await picture(page), board);
    // Frames this far apart are the fewest that the player takes at face value.
    for (let frame = 0; frame < 42; frame++) await page.clock.fastForward(100);
    assert.match(await text(page, "sentence"), /^Move/);
    assert.equal(await picture(page), board);
  });
}

test("the film can be skipped, and reduced motion turns it off", async () => {
  const page = await openPage({ address: "/#start=A^5&m=21&tab=skip", clock: true });
  for (const skip of [() => page.click("#watch-skip"), () => page.keyboard.press("Escape")]) {
    await jump(page, 22);
    assert.match(await text(page, "sentence"), /^Skipping/);
    await skip();
    assert.match(await text(page, "sentence"), /^Move 22/);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await jump(page, 23);
  assert.match(await text(page, "sentence"), /^Move 23/);
  assert.equal(await page.isVisible("#watch-skip"), false);
});
