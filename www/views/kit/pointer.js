// Dragging and tapping on the board, with a mouse or a finger.

/** @import { Hand } from "../../actions/hand.js" */
/** @import { Shape } from "./piles.js" */

/** A press that moves no further than this is a tap. */
const TAP_SLOP = 6;
/** How far above a pile a finger still counts as on it. */
const FINGER_REACH = 24;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hand} hand
 * @param {() => { shapes: Shape[], isHolding: boolean }} board what is on the canvas now
 * @param {() => void} onDrag
 */
export function trackPointer(canvas, hand, board, onDrag) {
  /** The press that is down. One that `mayScroll` does nothing until it proves to be a tap. */
  let press = /** @type {{ origin: PointerEvent, mayScroll: boolean } | null} */ (null);
  const pointer = { drag: /** @type {PointerEvent | null} */ (null) };

  /** @param {PointerEvent} event */
  const pegAt = ({ offsetX }) =>
    Math.min(2, Math.max(0, Math.floor((3 * offsetX) / canvas.clientWidth)));

  /** @param {PointerEvent} event */
  const pileAt = (event) => board().shapes.filter((shape) => shape.peg === pegAt(event));

  /** @param {PointerEvent} event */
  function touch(event) {
    const pointedAt = pileAt(event).find((shape) => shape.isLoose && shape.y <= event.offsetY);
    if (board().isHolding) hand.drop(pegAt(event));
    else hand.grab(pegAt(event), pointedAt?.disk);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const isOnPile = pileAt(event).some((shape) => shape.y - FINGER_REACH < event.offsetY);
    press = { origin: event, mayScroll: event.pointerType === "touch" && !isOnPile };
    canvas.setPointerCapture(event.pointerId);
    if (!press.mayScroll) touch(event);
  });
  canvas.addEventListener(
    "touchstart",
    (event) => press?.mayScroll === false && event.preventDefault(),
  );
  canvas.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const distance = Math.hypot(event.x - press.origin.x, event.y - press.origin.y);
    if (pointer.drag || distance > TAP_SLOP) pointer.drag = event;
    if (!press.mayScroll) onDrag();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (press?.mayScroll && !pointer.drag) touch(event);
    if (press?.mayScroll === false && pointer.drag) hand.drop(pegAt(event), true);
    press = pointer.drag = null;
  });
  canvas.addEventListener("pointercancel", () => {
    if (press?.mayScroll === false) hand.release();
    press = pointer.drag = null;
  });
  return pointer;
}
