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

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** A long text is copied this many bytes at a time, so that frames are drawn in between. */
const PIECE_BYTES = 4e6;

/**
 * Views of consecutive parts of a text.
 * @param {Uint8Array} bytes
 */
export function* piecesOf(bytes) {
  for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES)
    yield { offset, piece: bytes.subarray(offset, offset + PIECE_BYTES) };
}
