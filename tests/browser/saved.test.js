// What earlier releases saved, and what happens when nothing can be saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertShows,
  blankPage,
  fixture,
  openPage,
  paste,
  playKeys,
  reload,
  settled,
  standIn,
  text,
} from "./harness.js";

// These stand for what users' browsers hold. Add to them; never change one.
for (const { name, shows, undone, ...saved } of JSON.parse(fixture("saved.json"))) {
  test(`${name} still opens`, async () => {
    const page = await blankPage();
    await standIn(page, "/");
    await page.evaluate(async ({ hash, entry, local = {}, session = {}, shelf = {} }) => {
      history.replaceState(entry, "", hash);
      Object.assign(localStorage, local);
      for (const [key, value] of Object.entries(session))
        sessionStorage[key] = JSON.stringify(value);
      const opening = indexedDB.open("hanoi-lens", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("texts");
        for (const [key, value] of Object.entries(shelf)) store.put(new Blob([value]), key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    }, saved);
    await reload(page);
    await assertShows(page, { ...shows, "#error": "" });
    if (!undone) return;
    await page.click("#undo");
    await assertShows(page, undone);
  });
}

for (const [trouble, cause] of Object.entries({
  refused: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  },
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        sessionStorage.filler = (sessionStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  "full for long texts": () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
})) {
  test(`with storage ${trouble} the page works, and says once that it cannot save`, async () => {
    const page = await blankPage();
    await page.addInitScript(cause);
    await page.goto("/");
    await settled(page);
    await paste(page, "A".repeat(30_000));
    await paste(page, "AAA");
    await playKeys(page, "1312");
    await page.click("#undo");
    await settled(page);
    assert.equal(await text(page, "state"), "CAA");
    assert.equal(await page.locator("p:has-text('cannot save'):visible").count(), 1);
    await reload(page);
    assert.match(await text(page, "hand-status"), /^1 move by hand/);
  });
}

test("a long text that the browser has dropped is reported, not replaced in silence", async () => {
  const page = await openPage();
  await paste(page, "AB".repeat(15_000));
  await settled(page);
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("hanoi-lens").onsuccess = done)),
  );
  await reload(page);
  assert.match(await text(page, "toasts"), /no longer in the browser's storage/);
});
