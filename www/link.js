// The link format, version 1. Links made by any release must open in every later one.

/** @import { End, Frame } from "./types.js" */

/**
 * `at` is a state reached by the user's own moves; it stands in place of `m`.
 * @typedef {{ start: string, goal?: string, m?: string, mod?: string, at?: string }} Link
 */

/** With this many disks a link has about 4,600 characters; servers and chats cut longer ones. */
const MOST_LINKED_DISKS = 2000;

export const DEFAULT_MODULUS = "1000000007";

/**
 * The `#…` that restores a frame; empty if the puzzle is too large for one.
 * @param {Frame} frame
 * @param {(which: End | "current") => string} letters
 */
export function linkTo({ puzzle, position, remainder }, letters) {
  if (puzzle.disks > MOST_LINKED_DISKS) return "";
  const place = position.author === "solver" ? `m=${position.label}` : `at=${letters("current")}`;
  return `#v=1&start=${letters("start")}&goal=${letters("goal")}&${place}&mod=${remainder.modulus}`;
}

/**
 * @param {string} hash
 * @returns {Link | "damaged" | "newer"}
 */
export function parseLink(hash) {
  // In `mod=1e9+7` the plus is a plus, not the space that forms make of it.
  const keys = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  const [version = "1", start, goal, m, mod = DEFAULT_MODULUS, at] = [
    "v",
    "start",
    "goal",
    "m",
    "mod",
    "at",
  ].map((key) => keys.get(key) || undefined);
  if (version !== "1") return Number(version) > 1 ? "newer" : "damaged";
  return start ? { start, goal, m, mod, at } : "damaged";
}
