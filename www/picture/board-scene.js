// The board, worked out once as a list of shapes.

import { pegLetter, withCommas } from "../i18n/notation.js";
import { boardWarning } from "../state/selectors.js";
import { barShapes, layOut, posts } from "./layout.js";
import { barsInFlight, holdsAny, movedAsBlock, movedSince } from "./motion.js";

/** @import { Picture } from "#core" */
/** @import { DiskRange, Flight, State } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Scene, Shape, Surface } from "./painters.js" */

/**
 * What the board shows.
 * @typedef {object} BoardContent
 * @property {Picture} picture
 * @property {string} [title]
 * @property {Flight | null} [flight]
 * @property {{ before: Picture, disks: DiskRange, fraction: number }} [keyframe] of the skip
 *   animation
 * @property {{ disk: number, peg: number, x?: number, y?: number } | null} [held]
 * @property {{ from: number, to: number } | null} [hint]
 * @property {number[]} [blamed]
 * @property {DiskRange | null} [highlight]
 */

/** The heights kept free for a title, above a disk in flight, and below the floor for labels. */
const MARGIN = { title: 44, top: 14, labels: 30 };
/** The disks of a keyframe fly for this share of its time, and rest for the remainder. */
const KEYFRAME_IN_FLIGHT = 0.8;

/**
 * @param {State} state
 * @param {Picture} picture of the current position
 * @returns {BoardContent}
 */
export function boardContent(state, picture) {
  const { skipAnimation, flight, held, hint, highlight } = state;
  if (!skipAnimation)
    return { picture, flight, held, hint, highlight, blamed: boardWarning(state)?.pegs };
  const keyframe = skipAnimation.keyframes[skipAnimation.index];
  const before = skipAnimation.keyframes[skipAnimation.index - 1]?.picture ?? skipAnimation.start;
  return {
    picture: keyframe.picture,
    keyframe: { before, disks: keyframe, fraction: skipAnimation.fraction / KEYFRAME_IN_FLIGHT },
  };
}

/** @type {(layout: Layout, from: number, to: number, colour: string) => Shape} */
function arrow({ pegX, towerTop, ceiling }, from, to, colour) {
  const start = pegX(from);
  const end = pegX(to);
  const y = Math.max(ceiling + 8, towerTop - 14);
  const top = y - 22;
  const path = `M${start} ${y}C${start} ${top} ${end} ${top} ${end} ${y}m-7 -7l7 7l6 -8`;
  return { path, thickness: 2.5, colour };
}

/** @type {(layout: Layout, content: BoardContent, surface: Surface) => Shape[]} */
function labels(layout, { picture, blamed = [], hint }, { colours }) {
  const { tops, bars, pegX, floor, width } = layout;
  const hasCounts =
    picture.disks > 20 && width / picture.pegs > 9 * withCommas(picture.disks).length + 24;
  /** @type {Shape[]} */
  const shapes = tops.map((_, peg) => {
    const count = bars.reduce((sum, bar) => sum + (bar.peg === peg ? bar.count : 0), 0);
    const [mark, colour] = blamed.includes(peg) ? ["✕ ", colours.bad] : ["", colours.muted];
    const text = mark + pegLetter(peg) + (hasCounts ? ` · ${withCommas(count)}` : "");
    return { text, x: pegX(peg), y: floor + 19, size: width > 800 ? 18 : 14, colour };
  });
  // Arrows between the pegs' names show which moves the adjacent and cyclic rules allow.
  const sign = { classic: "", adjacent: "↔", cyclic: "→" }[picture.rules];
  const between = picture.rules === "cyclic" ? [0.05, 1, 2, 2.95] : sign ? [1, 2] : [];
  for (const third of between) {
    const x = Math.min(Math.max((width * third) / 3, 12), width - 12);
    shapes.push({ text: sign, x, y: floor + 19, size: 20, colour: colours.accent });
  }
  if (blamed.length === 2) shapes.push(arrow(layout, blamed[0], blamed[1], colours.bad));
  else if (hint) shapes.push(arrow(layout, hint.from, hint.to, colours.accent));
  return shapes;
}

/** @type {(text: string, surface: Surface) => Shape} */
const titleLabel = (text, { width, colours }) => ({
  text,
  x: width / 2,
  y: MARGIN.title / 2 + 4,
  size: width / 32,
  colour: colours.ink,
});

/**
 * @param {BoardContent} content
 * @param {Surface} surface
 * @returns {Scene & { layout: Layout }}
 */
export function boardScene(content, surface) {
  const { picture, title, flight, keyframe, held, highlight } = content;
  const { width, height, colours } = surface;
  const ceiling = MARGIN.top + (title ? MARGIN.title : 0);
  const room = { width, floor: height - MARGIN.labels, ceiling, headroom: 1 };
  const layout = layOut(picture, room);
  const moving = keyframe
    ? movedSince(layout, layOut(keyframe.before, room), keyframe.disks)
    : flight
      ? movedAsBlock(layout, flight.block)
      : [];
  const airborne = barsInFlight(layout, moving, (keyframe ?? flight)?.fraction ?? 1);
  if (held) {
    const disk = layout.single(held.disk);
    const y = held.y === undefined ? layout.towerTop - 10 - disk.height : held.y - disk.height / 2;
    airborne.push({ ...disk, peg: held.peg, x: held.x ?? layout.pegX(held.peg), y });
  }
  const resting = layout.bars.filter(
    (bar) =>
      !moving.some((one) => one.bar === bar) && !(bar.isSingle && bar.largest === held?.disk),
  );
  const shapes = [
    ...(title ? [titleLabel(title, surface)] : []),
    ...posts(layout, width > 500 ? 7 : 5, colours.post),
    ...resting.flatMap((bar) =>
      barShapes(highlight && !holdsAny(bar, highlight) ? { ...bar, opacity: 0.25 } : bar),
    ),
    ...labels(layout, content, surface),
    ...airborne.flatMap(barShapes),
  ];
  return { ...surface, shapes, layout };
}

/**
 * The small picture of the goal.
 * @param {Picture} picture
 * @param {Surface} surface
 * @returns {Scene}
 */
export function previewScene(picture, surface) {
  const layout = layOut(picture, {
    width: surface.width,
    floor: surface.height - 3,
    ceiling: 4,
    headroom: 0,
  });
  const bars = layout.bars.flatMap((bar) => barShapes(bar).slice(0, 1));
  return { ...surface, shapes: [...posts(layout, 3, surface.colours.post), ...bars] };
}
