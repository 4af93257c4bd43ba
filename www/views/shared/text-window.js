// The arithmetic of showing part of a long text, and of editing it there. Offsets are in bytes.

import { decode } from "../../base/text.js";

/** @typedef {{ start: number, end: number }} Span */

/** A text of more bytes than this is shown in part. */
export const MAX_BOX_LENGTH = 20_000;
export const WINDOW_BYTES = 2000;

const [LF, CR] = [10, 13];

/** As a text area holds it, with one kind of line end. */
export const valueOf = (/** @type {Uint8Array} */ bytes) => decode(bytes).replace(/\r\n?/g, "\n");

/**
 * The nearest offset at or before this one that splits neither a character nor a CRLF.
 * @param {Uint8Array} bytes
 * @param {number} offset
 */
export function boundary(bytes, offset) {
  const isInside = (/** @type {number} */ at) =>
    bytes[at] >> 6 === 2 || (bytes[at] === LF && bytes[at - 1] === CR);
  let at = Math.max(0, Math.min(bytes.length, Math.round(offset)));
  while (at > 0 && isInside(at)) at--;
  return at;
}

/**
 * The part to show around `offset`: all of a short text.
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @returns {Span}
 */
export function windowAround(bytes, offset) {
  if (bytes.length <= MAX_BOX_LENGTH) return { start: 0, end: bytes.length };
  const start = boundary(bytes, Math.min(offset - WINDOW_BYTES / 2, bytes.length - WINDOW_BYTES));
  // The start may have moved back by part of a character, and the window must still reach the end.
  return { start, end: boundary(bytes, start + WINDOW_BYTES + 4) };
}

/**
 * @param {Uint8Array} bytes
 * @param {Span} replaced
 * @param {Uint8Array} inserted
 */
export function spliced(bytes, { start, end }, inserted) {
  const result = new Uint8Array(bytes.length - (end - start) + inserted.length);
  result.set(bytes.subarray(0, start));
  result.set(inserted, start);
  result.set(bytes.subarray(end), start + inserted.length);
  return result;
}

/**
 * The part of `after` that differs from `before`.
 * @param {Uint8Array} before
 * @param {Uint8Array} after
 * @returns {Span}
 */
export function changedSpan(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (
    tail < shorter - start &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  )
    tail++;
  return { start, end: after.length - tail };
}
