// Disks on their way from one place to another: up, across and down.

/** @import { Block } from "#core" */
/** @import { Disks } from "../types.js" */
/** @import { Layout, Slab } from "./layout.js" */
/** @typedef {{ slab: Slab, origin: { x: number, y: number } }} Traveller */

/**
 * How far `time` is between `start` and `end`, eased.
 * @type {(time: number, start: number, end: number) => number}
 */
function eased(time, start, end) {
  const share = Math.min(1, Math.max(0, (time - start) / (end - start)));
  return share * share * (3 - 2 * share);
}

/** @type {(slab: Slab, disks: Disks) => boolean} */
export const holdsAny = (slab, { smallest, largest }) =>
  slab.smallest <= largest && slab.largest >= smallest;

/**
 * One disk of a band, from the top of one pile to the top of another. Its band stays in place.
 * @type {(layout: Layout, disk: number, from: number, to: number) => Traveller[]}
 */
function lone({ single, pegX, tops }, disk, from, to) {
  const slab = { ...single(disk), peg: to, x: pegX(to), y: tops[to] };
  return [{ slab, origin: { x: pegX(from), y: tops[from] - slab.height } }];
}

/**
 * The slabs that `block` has just brought to their peg, and where they lay before.
 * @param {Layout} layout
 * @param {Block} block
 * @returns {Traveller[]}
 */
export function movedAsBlock(layout, block) {
  const slabs = layout.slabs.filter((slab) => slab.peg === block.to && holdsAny(slab, block));
  if (!slabs[0] || (block.smallest === block.largest && !slabs[0].isLoose))
    return lone(layout, block.largest, block.from, block.to);
  const shift = layout.tops[block.from] - (slabs[0].y + slabs[0].height);
  return slabs.map((slab) => ({ slab, origin: { x: layout.pegX(block.from), y: slab.y + shift } }));
}

/**
 * The slabs that have grown since `before`, each from the one of its size that has shrunk.
 * @param {Layout} layout
 * @param {Layout} before
 * @param {Disks} disks
 * @returns {Traveller[]}
 */
export function movedSince(layout, before, disks) {
  /** @type {(slabs: Slab[], like: Slab) => number} */
  const countIn = (slabs, { peg, largest }) =>
    slabs.find((slab) => slab.peg === peg && slab.largest === largest)?.count ?? 0;
  const grown = layout.slabs.filter((slab) => slab.count > countIn(before.slabs, slab));
  return grown.flatMap((slab) => {
    const origin =
      before.slabs.find(
        (old) => old.largest === slab.largest && old.count > countIn(layout.slabs, old),
      ) ?? slab;
    const isLone = disks.smallest === disks.largest && !slab.isLoose;
    return isLone ? lone(layout, disks.largest, origin.peg, slab.peg) : { slab, origin };
  });
}

/**
 * The travellers at `fraction` of their way. They clear the posts if there is room above.
 * @param {Layout} layout
 * @param {Traveller[]} travellers
 * @param {number} fraction
 */
export function inTheAir({ summit, ceiling }, travellers, fraction) {
  const top = Math.min(...travellers.map(({ slab }) => slab.y));
  const bottom = Math.max(...travellers.map(({ slab }) => slab.y + slab.height));
  const rise = Math.max(ceiling - 10, summit - 10 - (bottom - top)) - top;
  return travellers.map(({ slab, origin }) => {
    const cruise = slab.y + rise;
    const up = (cruise - origin.y) * eased(fraction, 0, 0.36);
    const down = (slab.y - cruise) * eased(fraction, 0.64, 1);
    return {
      ...slab,
      x: origin.x + (slab.x - origin.x) * eased(fraction, 0.27, 0.73),
      y: origin.y + up + down,
    };
  });
}
