// Laying out and painting three pegs with their slabs, for the board and for the inset.

import { write } from "./surface.js";

/** @import { Picture } from "../../types.js" */
/** @import { Sheet } from "./surface.js" */

/**
 * A slab's place. `x` is its middle and `y` its top.
 * @typedef {{ peg: number, disk: number, count: number, x: number, y: number, width: number,
 *   height: number, colour: string, isLoose: boolean }} Shape
 * @typedef {{ floor: number, ceiling: number, tallestDisk: number }} Room
 */

const LOWEST_NUMBERED = 9;
const NUMBER_COLOUR = "#1c1a2b";
/** With bands, the loose disks get this share of the height, the widths and the hues. */
const LENS_SHARE = 0.42;

/**
 * @param {number} width
 * @param {number} peg
 */
export const pegX = (width, peg) => (width * (2 * peg + 1)) / 6;

/**
 * @param {Picture} picture
 * @param {number} width
 * @param {Room} room
 */
export function arrange({ disks, loose, slabs }, width, { floor, ceiling, tallestDisk }) {
  const looseShare = loose < disks ? LENS_SHARE : 1;
  const looseHeight = Math.min(tallestDisk, ((floor - ceiling) * looseShare) / loose);
  const bandedHeight =
    loose < disks ? (floor - ceiling - loose * looseHeight) / (disks - loose) : 0;
  const widest = Math.min(width / 3 - Math.max(4, width / 60), 260);
  const narrowest = Math.min(widest * 0.24, 44);

  /**
   * @param {number} disk
   * @param {number} count
   */
  function measure(disk, count) {
    const isLoose = disk <= loose;
    const size = isLoose
      ? (looseShare * (disk - 1)) / Math.max(loose - 1, 3)
      : looseShare + (1 - looseShare) * (0.08 + (0.92 * (disk - loose)) / (disks - loose));
    return {
      disk,
      count,
      isLoose,
      width: narrowest + (widest - narrowest) * size,
      height: isLoose ? looseHeight : count * bandedHeight,
      colour: `oklch(0.78 0.125 ${445 - 235 * size})`,
    };
  }

  const tops = [floor, floor, floor];
  /** @type {Shape[]} */
  const shapes = [];
  for (let index = 0; index < slabs.length; index += 3) {
    const peg = slabs[index];
    const size = measure(slabs[index + 1], slabs[index + 2]);
    tops[peg] -= size.height;
    shapes.push({ ...size, peg, x: pegX(width, peg), y: tops[peg] });
  }
  return { shapes, tops, measure };
}

/**
 * @param {Sheet} sheet
 * @param {Room} room
 * @param {number} thickness
 */
export function paintPosts({ pen, width, colours }, { floor, ceiling }, thickness) {
  pen.fillStyle = colours.post;
  pen.beginPath();
  for (const peg of [0, 1, 2]) {
    const top = ceiling - 1.5 * thickness;
    pen.roundRect(
      pegX(width, peg) - thickness / 2,
      top,
      thickness,
      floor - top + thickness,
      thickness / 2,
    );
  }
  pen.roundRect(0, floor, width, thickness, thickness / 2);
  pen.fill();
}

/**
 * @param {Sheet} sheet
 * @param {Omit<Shape, "peg">} shape
 */
export function paintShape(sheet, { x, y, width, height, colour, disk, isLoose }) {
  const { pen } = sheet;
  const gap = isLoose && height >= 3 ? Math.min(2, 0.5 + height / 12) : 0;
  pen.fillStyle = colour;
  pen.beginPath();
  if (gap) pen.roundRect(x - width / 2, y, width, height - gap, Math.min(height / 2, 9));
  // Thin slabs overlap upwards, or the background would show through their soft edges.
  else pen.rect(x - width / 2, y - 0.6, width, height + 0.6);
  pen.fill();
  if (isLoose && height >= LOWEST_NUMBERED) {
    write(sheet, String(disk), {
      x,
      y: y + (height - gap) / 2,
      size: Math.min(15, height * 0.82),
      colour: NUMBER_COLOUR,
    });
  }
}
