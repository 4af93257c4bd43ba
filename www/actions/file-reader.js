// Turning a file into a text for one of the two boxes.

import { bytesOf } from "../base/text.js";
import { CANCELLED, failureOf } from "../core/failure.js";
import { catalogue, toUtf8 } from "../core/functions.js";
import { nowOrInWorker } from "../core/needs-worker.js";
import { bilingual } from "../i18n/index.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Doc, Text } from "../types.js" */

/**
 * Returns a function that reads a file and passes it to `use`, unless the box has been given
 * another text or file meanwhile.
 * @param {Store} store
 * @param {Jobs} jobs
 * @param {"input" | "answer"} box
 * @param {(text: Text) => void} use
 */
export function createFileReader(store, jobs, box, use) {
  const inBox = (/** @type {Doc} */ doc) => (box === "input" ? doc.input.text : doc.answer);
  const { maxTextBytes } = catalogue();
  /** @type {File} */
  let latest;

  /** @param {File} file */
  async function decoded(file) {
    // One byte past the limit is enough for the core to refuse it.
    const bytes = await bytesOf(file.slice(0, maxTextBytes + 1));
    if (bytes.length > maxTextBytes) return bytes;
    return nowOrInWorker(
      () => toUtf8(bytes),
      () => jobs.run(`${box}File`, bytes),
    );
  }

  /** @param {File} file */
  async function read(file) {
    latest = file;
    const before = inBox(store.state.doc);
    try {
      const text = { bytes: await decoded(file), name: file.name };
      if (file === latest && inBox(store.state.doc) === before) use(text);
    } catch (thrown) {
      if (thrown === CANCELLED) return;
      const isUnreadable = thrown instanceof DOMException;
      const words = isUnreadable
        ? bilingual((strings) => strings.unreadable(file.name))
        : failureOf(thrown).words;
      store.setToast("file", { words });
    }
  }

  return (/** @type {File} */ file) => store.waitFor(read(file));
}
