// Turning a file into a text for one of the two boxes.

import { catalogue, failureOf, recode } from "../engine.js";
import { words } from "../words/index.js";

/** @import { Store } from "../store.js" */
/** @import { Text, Work } from "../types.js" */

/**
 * Returns a function that reads a file and passes it to `use`, unless the box has been given
 * another text or file meanwhile.
 * @param {Store} store
 * @param {(work: Work) => Text} inBox
 * @param {(text: Text) => void} use
 */
export function createFileReader(store, inBox, use) {
  const { maxTextBytes } = catalogue();
  /** @type {File} */
  let latest;

  /** @param {File} file */
  async function read(file) {
    const before = inBox(store.frame.work);
    // One byte past the limit is enough for the core to refuse it.
    const bytes = new Uint8Array(await file.slice(0, maxTextBytes + 1).arrayBuffer());
    const text = {
      bytes: bytes.length > maxTextBytes ? bytes : (recode(bytes) ?? bytes),
      name: file.name,
    };
    if (file === latest && inBox(store.frame.work) === before) use(text);
  }

  /** @param {File} file */
  return (file) =>
    void store.waitFor(read((latest = file))).catch((thrown) => {
      const isUnreadable = thrown instanceof DOMException;
      const message = isUnreadable
        ? words((say) => say.unreadable(file.name))
        : failureOf(thrown).words;
      store.setToast("file", { words: message });
    });
}
