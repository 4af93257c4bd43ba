// Turning bytes into a text for one of the two boxes.

import { decode, maxTextBytes } from "../engine.js";
import { words } from "../words/index.js";

/** @import { Text } from "../types.js" */
/** @import { Store } from "../store.js" */

/** Larger files stay as bytes: decoding them for a text box that cannot hold them is waste. */
const DECODED_BYTES = 1 << 16;

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 * @returns {Text}
 */
export const textOf = (bytes, name) => ({
  source: bytes.length <= DECODED_BYTES ? decode(bytes) : bytes,
  name,
});

/**
 * Reads `file` and passes it to `use`, unless the box has been given other text meanwhile.
 * @param {Store} store
 * @param {"input" | "answer"} box
 * @param {File} file
 * @param {(text: Text) => void} use
 */
export async function readFile(store, box, file, use) {
  // A new object marks this read as the box's latest change.
  const before = { ...store.frame[box] };
  store.update({ [box]: before, pending: store.frame.pending + 1 });
  // One byte past the limit is enough for the core to refuse it.
  const buffer = await file
    .slice(0, maxTextBytes() + 1)
    .arrayBuffer()
    .catch(() => null);
  store.update({ pending: store.frame.pending - 1 });
  if (!buffer) store.update({ toast: { words: words((say) => say.unreadable(file.name)) } });
  else if (store.frame[box] === before) use(textOf(new Uint8Array(buffer), file.name));
}
