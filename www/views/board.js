// The board: the current state, and the disks in the air or in the hand.

import { changes } from "../base/change-detector.js";
import { complaint } from "../state/selectors.js";
import { ROWS } from "../picture/layout.js";
import { boardScene, subjectOf } from "../picture/board-scene.js";
import { trackPointer } from "./board-pointer.js";
import { createSurface } from "./shared/canvas.js";

/** @import { Picture } from "#core" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Layout } from "../picture/layout.js" */
/** @import { Draw, Frame } from "../types.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hand} hand
 * @returns {Draw}
 */
export function mountBoard(canvas, hand) {
  const [needsPaint, needsPicture] = [changes(), changes()];
  /** @type {Frame} */
  let frame;
  /** @type {Picture} */
  let picture;
  /** @type {Layout} */
  let layout;

  const repaint = createSurface(canvas, (sheet) => {
    if (!frame) return undefined;
    const { held } = frame;
    const carried = held && { ...held, x: pointer.drag?.offsetX, y: pointer.drag?.offsetY };
    const scene = boardScene({ ...subjectOf(frame, picture), held: carried }, sheet);
    layout = scene.layout;
    return scene;
  });
  const pointer = trackPointer(canvas, hand, () => ({ layout, frame }), repaint);

  return (next) => {
    frame = next;
    const { ask, position, flight, film, held, hint, tint } = frame;
    if (needsPicture(position)) picture = ask.picture("current", ROWS);
    if (needsPaint(position, flight, film, held, hint, tint, complaint(frame))) repaint();
  };
}
