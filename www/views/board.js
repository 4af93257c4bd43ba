// The board: the current state, and the disk in the air or in the hand.

import { grouped, letter } from "../words/shared.js";
import { complaint } from "../frame.js";
import { changes } from "./kit/dom.js";
import { arrange, paintPosts, paintShape, pegX } from "./kit/piles.js";
import { trackPointer } from "./kit/pointer.js";
import { createSurface, write } from "./kit/surface.js";

/** @import { Draw, Frame, Move, Picture } from "../types.js" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Shape } from "./kit/piles.js" */
/** @import { Sheet } from "./kit/surface.js" */

/** The height kept free above the posts for a travelling disk, and below the floor for labels. */
const SKY = 46;
const FOOTING = 32;
const THINNEST_BAR = 3;

/**
 * How far `time` is between `start` and `end`, eased.
 * @param {number} time
 * @param {number} start
 * @param {number} end
 */
function eased(time, start, end) {
  const share = Math.min(1, Math.max(0, (time - start) / (end - start)));
  return share * share * (3 - 2 * share);
}

/**
 * @param {Sheet} sheet
 * @param {Pick<Move, "from" | "to">} move
 * @param {string} colour
 */
function paintArrow({ pen, width }, { from, to }, colour) {
  const [start, end] = [pegX(width, from), pegX(width, to)];
  const y = SKY - 14;
  Object.assign(pen, { strokeStyle: colour, lineWidth: 2.5, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  pen.moveTo(start, y);
  pen.arcTo(start, 4, end, 4, 16);
  pen.arcTo(end, 4, end, y, 16);
  pen.lineTo(end, y);
  pen.moveTo(end - 6, y - 7);
  pen.lineTo(end, y);
  pen.lineTo(end + 6, y - 7);
  pen.stroke();
}

/**
 * @param {Sheet} sheet
 * @param {Frame} frame
 * @param {Shape[]} shapes
 */
function paintLabels(sheet, frame, shapes) {
  const { width, height, colours } = sheet;
  const blamed = complaint(frame)?.pegs ?? [];
  for (const peg of [0, 1, 2]) {
    const count = shapes.reduce((sum, shape) => sum + (shape.peg === peg ? shape.count : 0), 0);
    const size = frame.puzzle.disks > 20 ? ` · ${grouped(count)}` : "";
    const [mark, colour] = blamed.includes(peg) ? ["✕ ", colours.bad] : ["", colours.muted];
    write(sheet, mark + letter(peg) + size, {
      x: pegX(width, peg),
      y: height - 12,
      size: 14,
      colour,
    });
  }
  if (blamed.length === 2) paintArrow(sheet, { from: blamed[0], to: blamed[1] }, colours.bad);
  else if (frame.hint) paintArrow(sheet, frame.hint, colours.accent);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hand} hand
 * @returns {Draw}
 */
export function mountBoard(canvas, hand) {
  const needsPaint = changes();
  const needsPicture = changes();
  /** @type {Frame} */
  let frame;
  /** @type {Picture} */
  let picture;
  /** @type {Shape[]} */
  let shapes = [];

  const pointer = trackPointer(
    canvas,
    hand,
    () => ({ shapes, isHolding: Boolean(frame.held) }),
    () => repaint(),
  );
  const repaint = createSurface(canvas, (sheet) => {
    if (!frame) return;
    const { width, height } = sheet;
    const { flight, held, position, ask } = frame;
    const room = { floor: height - FOOTING, ceiling: SKY, tallestDisk: 30 };
    const rows = Math.floor((room.floor - room.ceiling) / THINNEST_BAR);
    if (needsPicture(position, rows)) picture = ask.picture("current", rows);

    const { tops, measure, ...layout } = arrange(picture, width, room);
    shapes = layout.shapes;
    const airborne = flight?.move.disk ?? held?.disk;
    paintPosts(sheet, room, 6);
    for (const shape of shapes)
      if (!shape.isLoose || shape.disk !== airborne) paintShape(sheet, shape);
    paintLabels(sheet, frame, shapes);
    if (!airborne) return;

    // A disk from a band is too thin to see, so in the air it is drawn like a loose one.
    const body = { ...measure(airborne, 1), height: measure(1, 1).height, isLoose: true };
    const cruise = Math.max(2, SKY - 12 - body.height);
    if (flight) {
      const { move, fraction } = flight;
      const [start, end] = [pegX(width, move.from), pegX(width, move.to)];
      const takeOff = tops[move.from] - body.height;
      const rise = (cruise - takeOff) * eased(fraction, 0, 0.36);
      const fall = (tops[move.to] - cruise) * eased(fraction, 0.64, 1);
      const x = start + (end - start) * eased(fraction, 0.27, 0.73);
      paintShape(sheet, { ...body, x, y: takeOff + rise + fall });
    } else if (pointer.drag) {
      paintShape(sheet, {
        ...body,
        x: pointer.drag.offsetX,
        y: pointer.drag.offsetY - body.height / 2,
      });
    } else if (held) {
      paintShape(sheet, { ...body, x: pegX(width, held.peg), y: cruise });
    }
  });

  return (next) => {
    frame = next;
    const { position, flight, held, hint } = frame;
    if (needsPaint(position, flight, held, hint, complaint(frame))) repaint();
  };
}
