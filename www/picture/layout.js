// Lays out the pegs and the bars that stand for disks. With too many disks to draw singly, the
// larger ones are grouped into bands of sizes.

/** @import { Picture } from "#core" */
/** @import { Shape } from "./painters.js" */

/**
 * One disk, or the `count` disks of a band of sizes that are on one peg. `x` is its middle, and `y`
 * its top.
 * @typedef {{ peg: number, smallest: number, largest: number, count: number, x: number, y: number,
 *   width: number, height: number, colour: string, isSingle: boolean }} Bar
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** Up to this many disks are drawn singly; more are drawn in this many bands. */
export const MAX_ROWS = 100;

const MIN_NUMBERED_HEIGHT = 9;
const NUMBER_COLOUR = "#1c1a2b";
/**
 * With bands, the disks that are drawn singly get this share of the height, the widths and the
 * hues.
 */
const SINGLE_SHARE = 0.42;
/**
 * From the smallest disk to the largest, all equally light. They are RGB, which opens in any SVG
 * editor.
 */
const HUES = [0xd9b24c, 0xf89d70, 0xfb92ab, 0xe29be0, 0xb3a9ff, 0x75bbff, 0x33cde3];

/** @param {number} share */
function hue(share) {
  const stop = share * (HUES.length - 1);
  const low = HUES[Math.floor(stop)];
  const high = HUES[Math.ceil(stop)];
  const channel = (/** @type {number} */ shift) =>
    Math.round(((low >> shift) & 255) * (1 - (stop % 1)) + ((high >> shift) & 255) * (stop % 1));
  return `rgb(${[16, 8, 0].map(channel)})`;
}

/**
 * A whole tower fills the height between `ceiling` and `floor`, less `headroom` rows for a disk in
 * flight.
 * @param {Picture} picture
 * @param {{ width: number, floor: number, ceiling: number, headroom: number }} room
 */
export function layOut({ disks, pegs, drawnSingly: singles, perBand, bars: numbers }, room) {
  const { width, floor, ceiling, headroom } = room;
  const pegX = (/** @type {number} */ peg) => (width * (2 * peg + 1)) / (2 * pegs);
  const widest = (width / pegs) * 0.95;
  const narrowest = widest * (disks < 6 ? 0.44 : 0.32);
  const singleShare = singles < disks ? SINGLE_SHARE : 1;
  const row = Math.min(widest * 0.34, ((floor - ceiling) * singleShare) / (singles + headroom));
  const bandedHeight =
    singles < disks ? ((floor - ceiling) * (1 - singleShare)) / (disks - singles) : 0;

  /** @type {(largest: number, count: number) => Omit<Bar, "peg" | "x" | "y">} */
  function measure(largest, count) {
    const isSingle = largest <= singles;
    const size = isSingle
      ? singleShare * (singles > 1 ? (largest - 1) / (singles - 1) : 0.5)
      : singleShare + (1 - singleShare) * (0.08 + (0.92 * (largest - singles)) / (disks - singles));
    return {
      smallest: isSingle ? largest : largest - ((largest - singles - 1) % perBand),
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
  const bars = [];
  for (let index = 0; index < numbers.length; index += 3) {
    const peg = numbers[index];
    const size = measure(numbers[index + 1], numbers[index + 2]);
    tops[peg] -= size.height;
    bars.push({ ...size, peg, x: pegX(peg), y: tops[peg] });
  }
  return {
    ...room,
    bars,
    tops,
    pegX,
    towerTop: floor - singles * row - (disks - singles) * bandedHeight,
    /** A disk from a band is too thin to see, so it gets a whole row when it is out of its band. */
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
  const radius = thickness / 2;
  const y = towerTop - thickness;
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
  // Thin bars overlap upwards, or the background would show through their soft edges.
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
