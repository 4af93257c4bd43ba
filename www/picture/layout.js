// Laying out the pegs and their slabs, for any number of either.

/** @import { Picture } from "#core" */
/** @import { Shape } from "./painters.js" */

/**
 * Where `count` disks, of sizes from `smallest` to `largest`, lie. `x` is its middle, `y` its top.
 * @typedef {{ peg: number, smallest: number, largest: number, count: number, x: number, y: number,
 *   width: number, height: number, colour: string, isSingle: boolean }} Bar
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** Up to this many disks are drawn singly; more are drawn in this many bands. */
export const MAX_ROWS = 100;

const MIN_NUMBERED_HEIGHT = 9;
const NUMBER_COLOUR = "#1c1a2b";
/** With bands, the loose disks get this share of the height, the widths and the hues. */
const SINGLE_SHARE = 0.42;
/** From the smallest disk to the largest, all equally light. Plain RGB opens in any SVG editor. */
const HUES = [0xd9b24c, 0xf89d70, 0xfb92ab, 0xe29be0, 0xb3a9ff, 0x75bbff, 0x33cde3];

/** @param {number} share */
function hue(share) {
  const stop = share * (HUES.length - 1);
  const [low, high] = [HUES[Math.floor(stop)], HUES[Math.ceil(stop)]];
  const channel = (/** @type {number} */ shift) =>
    Math.round(((low >> shift) & 255) * (1 - (stop % 1)) + ((high >> shift) & 255) * (stop % 1));
  return `rgb(${[16, 8, 0].map(channel)})`;
}

/**
 * A whole tower fills the height between `ceiling` and `floor`, less `sky` rows for a disk in flight.
 * @param {Picture} picture
 * @param {{ width: number, floor: number, ceiling: number, headroom: number }} room
 */
export function layOut({ disks, pegs, loose, perBand, slabs: numbers }, room) {
  const { width, floor, ceiling, headroom } = room;
  const pegX = (/** @type {number} */ peg) => (width * (2 * peg + 1)) / (2 * pegs);
  const widest = (width / pegs) * 0.95;
  const narrowest = widest * (disks < 6 ? 0.44 : 0.32);
  const singleShare = loose < disks ? SINGLE_SHARE : 1;
  const row = Math.min(widest * 0.34, ((floor - ceiling) * singleShare) / (loose + headroom));
  const bandedHeight =
    loose < disks ? ((floor - ceiling) * (1 - singleShare)) / (disks - loose) : 0;

  /** @type {(largest: number, count: number) => Omit<Bar, "peg" | "x" | "y">} */
  function measure(largest, count) {
    const isSingle = largest <= loose;
    const size = isSingle
      ? singleShare * (loose > 1 ? (largest - 1) / (loose - 1) : 0.5)
      : singleShare + (1 - singleShare) * (0.08 + (0.92 * (largest - loose)) / (disks - loose));
    return {
      smallest: isSingle ? largest : largest - ((largest - loose - 1) % perBand),
      largest,
      count,
      isSingle,
      width: narrowest + (widest - narrowest) * size,
      height: isSingle ? row : count * bandedHeight,
      colour: hue(Math.min(size, 1)),
    };
  }

  const tops = Array.from({ length: pegs }, () => floor);
  /** @type {Bar[]} */
  const slabs = [];
  for (let index = 0; index < numbers.length; index += 3) {
    const peg = numbers[index];
    const size = measure(numbers[index + 1], numbers[index + 2]);
    tops[peg] -= size.height;
    slabs.push({ ...size, peg, x: pegX(peg), y: tops[peg] });
  }
  return {
    ...room,
    slabs,
    tops,
    pegX,
    towerTop: floor - loose * row - (disks - loose) * bandedHeight,
    /** A disk from a band is too thin to see, so by itself it is drawn like a loose one. */
    single: (/** @type {number} */ disk) => ({ ...measure(disk, 1), height: row, isSingle: true }),
  };
}

/**
 * @param {Layout} layout
 * @param {number} thickness
 * @param {string} colour
 * @returns {Shape[]}
 */
export function posts({ tops, pegX, towerTop, floor, width }, thickness, colour) {
  const [radius, y] = [thickness / 2, towerTop - thickness];
  const post = { y, width: thickness, height: floor - y + thickness, radius, colour };
  const base = { x: 0, y: floor, width, height: thickness, radius, colour };
  return [base, ...tops.map((_, peg) => ({ ...post, x: pegX(peg) - radius }))];
}

/**
 * @param {Omit<Bar, "peg"> & { opacity?: number }} bar
 * @returns {Shape[]}
 */
export function barShapes({ x, y, width, height, colour, largest, isSingle, opacity }) {
  const left = x - width / 2;
  // Thin slabs overlap upwards, or the background would show through their soft edges.
  if (!isSingle || height < 3)
    return [{ x: left, y: y - 0.6, width, height: height + 0.6, radius: 0, colour, opacity }];
  const body = height - Math.min(3, 0.5 + height / 14);
  const radius = Math.min(body / 2, width / 2, 6 + body / 6);
  const text = String(largest);
  const size = Math.min(8 + height * 0.3, height * 0.82, (1.4 * width) / text.length);
  const number = { text, x, y: y + body / 2, size, colour: NUMBER_COLOUR, opacity };
  const box = { x: left, y, width, height: body, radius, colour, opacity };
  return height >= MIN_NUMBERED_HEIGHT && size >= 7 ? [box, number] : [box];
}
