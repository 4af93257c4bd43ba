// The user's texts are held as UTF-8, which is what the core reads and where its errors point.

/** @import { Text } from "../types.js" */

/** @param {string} text */
export function encode(text) {
  // Long texts are nearly always ASCII, and then `encodeInto` fits and is several times as fast.
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(text.length);
  return encoder.encodeInto(text, bytes).read === text.length ? bytes : encoder.encode(text);
}

/** @param {Uint8Array} bytes */
export const decode = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/**
 * @param {string} text
 * @returns {Text}
 */
export const textOf = (text) => ({ bytes: encode(text) });

/** @param {Text} text */
export const isBlank = ({ bytes }) => bytes.length < 1000 && !/\S/.test(decode(bytes));

/** Each text's blob is made once, since that copies it. @type {WeakMap<Uint8Array, Blob>} */
const blobs = new WeakMap();

/**
 * @param {Uint8Array} bytes
 * @param {Blob} [known] one that already holds them
 */
export function blobOf(bytes, known) {
  const blob =
    known ?? blobs.get(bytes) ?? new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]);
  blobs.set(bytes, blob);
  return blob;
}

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
