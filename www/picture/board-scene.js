// The board, worked out once as a list of shapes.

import { complaint } from "../state/selectors.js";
import { grouped, letter } from "../i18n/notation.js";
import { holdsAny, inTheAir, movedAsBlock, movedSince } from "./motion.js";
import { arrange, posts, slabShapes } from "./layout.js";

/** @import { Picture } from "#core" */
/** @import { Disks, Flight, Frame } from "../types.js" */
/** @import { Scene, Shape, Sheet } from "./painters.js" */
/** @import { Layout } from "./layout.js" */

/**
 * What the board shows.
 * @typedef {object} Subject
 * @property {Picture} picture
 * @property {string} [title]
 * @property {Flight | null} [flight]
 * @property {{ before: Picture, disks: Disks, fraction: number }} [shot] of the skip's film
 * @property {{ disk: number, peg: number, x?: number, y?: number } | null} [held]
 * @property {{ from: number, to: number } | null} [hint]
 * @property {number[]} [blamed]
 * @property {Disks | null} [tint]
 */

/** The heights kept free for a title, above a disk in flight, and below the floor for labels. */
const MARGIN = { title: 44, top: 14, footing: 30 };
/** A shot of the film rests for the last part of its time. */
const SHOT_IN_FLIGHT = 0.8;

/**
 * @param {Frame} frame
 * @param {Picture} picture of the current position
 * @returns {Subject}
 */
export function subjectOf(frame, picture) {
  const { film, flight, held, hint, tint } = frame;
  if (!film) return { picture, flight, held, hint, tint, blamed: complaint(frame)?.pegs };
  const [disks, before] = [
    film.shots[film.index],
    film.shots[film.index - 1]?.picture ?? film.start,
  ];
  return {
    picture: disks.picture,
    shot: { before, disks, fraction: film.fraction / SHOT_IN_FLIGHT },
  };
}

/** @type {(layout: Layout, from: number, to: number, colour: string) => Shape} */
function arrow({ pegX, summit, ceiling }, from, to, colour) {
  const [start, end] = [pegX(from), pegX(to)];
  const y = Math.max(ceiling + 8, summit - 14);
  const top = y - 22;
  const path = `M${start} ${y}C${start} ${top} ${end} ${top} ${end} ${y}m-7 -7l7 7l6 -8`;
  return { path, thickness: 2.5, colour };
}

/** @type {(layout: Layout, subject: Subject, sheet: Sheet) => Shape[]} */
function labels(layout, { picture, blamed = [], hint }, { colours }) {
  const { tops, slabs, pegX, floor, width } = layout;
  const hasCounts =
    picture.disks > 20 && width / picture.pegs > 9 * grouped(picture.disks).length + 24;
  /** @type {Shape[]} */
  const shapes = tops.map((_, peg) => {
    const count = slabs.reduce((sum, slab) => sum + (slab.peg === peg ? slab.count : 0), 0);
    const [mark, colour] = blamed.includes(peg) ? ["✕ ", colours.bad] : ["", colours.muted];
    const text = mark + letter(peg) + (hasCounts ? ` · ${grouped(count)}` : "");
    return { text, x: pegX(peg), y: floor + 19, size: width > 800 ? 18 : 14, colour };
  });
  // Between the pegs' names: the ways that the rules allow, unless that is any.
  const way = { classic: "", adjacent: "↔", cyclic: "→" }[picture.rules];
  const between = picture.rules === "cyclic" ? [0.05, 1, 2, 2.95] : way ? [1, 2] : [];
  for (const third of between) {
    const x = Math.min(Math.max((width * third) / 3, 12), width - 12);
    shapes.push({ text: way, x, y: floor + 19, size: 20, colour: colours.accent });
  }
  if (blamed.length === 2) shapes.push(arrow(layout, blamed[0], blamed[1], colours.bad));
  else if (hint) shapes.push(arrow(layout, hint.from, hint.to, colours.accent));
  return shapes;
}

/**
 * @param {Subject} subject
 * @param {Sheet} sheet
 * @returns {Scene & { layout: Layout }}
 */
export function boardScene(subject, sheet) {
  const { picture, title, flight, shot, held, tint } = subject;
  const { width, height, colours } = sheet;
  const ceiling = MARGIN.top + (title ? MARGIN.title : 0);
  const room = { width, floor: height - MARGIN.footing, ceiling, sky: 1 };
  const layout = arrange(picture, room);
  const travellers = shot
    ? movedSince(layout, arrange(shot.before, room), shot.disks)
    : flight
      ? movedAsBlock(layout, flight.block)
      : [];
  const airborne = inTheAir(layout, travellers, (shot ?? flight)?.fraction ?? 1);
  if (held) {
    const disk = layout.single(held.disk);
    const y = held.y === undefined ? layout.summit - 10 - disk.height : held.y - disk.height / 2;
    airborne.push({ ...disk, peg: held.peg, x: held.x ?? layout.pegX(held.peg), y });
  }
  const resting = layout.slabs.filter(
    (slab) =>
      !travellers.some((one) => one.slab === slab) &&
      !(slab.isLoose && slab.largest === held?.disk),
  );
  const shapes = [
    ...(title
      ? [
          {
            text: title,
            x: width / 2,
            y: MARGIN.title / 2 + 4,
            size: width / 32,
            colour: colours.ink,
          },
        ]
      : []),
    ...posts(layout, width > 500 ? 7 : 5, colours.post),
    ...resting.flatMap((slab) =>
      slabShapes(tint && !holdsAny(slab, tint) ? { ...slab, opacity: 0.25 } : slab),
    ),
    ...labels(layout, subject, sheet),
    ...airborne.flatMap(slabShapes),
  ];
  return { ...sheet, shapes, layout };
}

/**
 * The small picture of the goal.
 * @param {Picture} picture
 * @param {Sheet} sheet
 * @returns {Scene}
 */
export function insetScene(picture, sheet) {
  const layout = arrange(picture, {
    width: sheet.width,
    floor: sheet.height - 3,
    ceiling: 4,
    sky: 0,
  });
  const slabs = layout.slabs.flatMap((slab) => slabShapes(slab).slice(0, 1));
  return { ...sheet, shapes: [...posts(layout, 3, sheet.colours.post), ...slabs] };
}
