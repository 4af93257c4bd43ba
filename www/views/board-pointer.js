// Dragging and tapping on the board, with a mouse or a finger.

import { editedEndpoint } from "../state/selectors.js";

/** @import { Hand } from "../actions/hand.js" */
/** @import { Layout } from "../picture/layout.js" */
/** @import { State } from "../types.js" */

/** A press that moves no further than this is a tap. */
const TAP_SLOP = 6;
/** How far above a pile a finger still counts as on it. */
const FINGER_REACH = 24;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hand} hand
 * @param {() => { layout: Layout, state: State }} board what is on the canvas now
 * @param {() => void} onDrag
 */
export function trackPointer(canvas, hand, board, onDrag) {
  /**
   * The current press. If it may be the start of a scroll, it is ignored until it proves otherwise.
   */
  let press = /** @type {{ origin: PointerEvent, mayScroll: boolean, buried: number } | null} */ (
    null
  );
  const pointer = { drag: /** @type {PointerEvent | null} */ (null) };

  /** @param {PointerEvent} event */
  function pegAt({ offsetX }) {
    const { pegs } = board().state.currentCase;
    return Math.min(pegs - 1, Math.max(0, Math.floor((pegs * offsetX) / canvas.clientWidth)));
  }

  /** @param {PointerEvent} event */
  const pileAt = (event) => board().layout.bars.filter((bar) => bar.peg === pegAt(event));

  /** @param {PointerEvent} event */
  const barAt = (event) => pileAt(event).find((bar) => bar.y <= event.offsetY);

  /** @param {PointerEvent} event */
  function grabOrDrop(event) {
    const bar = barAt(event);
    if (board().state.held) hand.drop(pegAt(event));
    else hand.grab(pegAt(event), bar?.isSingle ? bar.largest : undefined);
  }

  /**
   * The disk under the pointer if it lies under others, or else 0. Dragging such a disk is refused,
   * though a tap on it lifts the pile's top disk.
   * @param {PointerEvent} event
   */
  function buriedAt(event) {
    const bar = barAt(event);
    const isOnIt =
      bar &&
      Math.abs(event.offsetX - bar.x) <= bar.width / 2 &&
      event.offsetY <= bar.y + bar.height;
    return isOnIt && !editedEndpoint(board().state) && bar !== pileAt(event).at(-1)
      ? bar.largest
      : 0;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const isOnPile = pileAt(event).some((bar) => bar.y - FINGER_REACH < event.offsetY);
    const isInPlay = isOnPile && board().state.doc.mode !== "watch";
    const mayScroll = event.pointerType === "touch" && !isInPlay;
    // What was pressed is noted now, since the board shrinks as a game begins.
    press = { origin: event, mayScroll, buried: buriedAt(event) };
    canvas.setPointerCapture(event.pointerId);
    // Keys now belong to the board, and not to a text box that was being typed in.
    canvas.focus({ preventScroll: true });
    if (!press.mayScroll) grabOrDrop(event);
  });
  canvas.addEventListener("touchstart", (event) => {
    if (press?.mayScroll === false) event.preventDefault();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [across, down] = [event.x - press.origin.x, event.y - press.origin.y].map(Math.abs);
    if (!pointer.drag && Math.hypot(across, down) <= TAP_SLOP) return;
    if (!pointer.drag && press.mayScroll && across > down) {
      press.mayScroll = false;
      grabOrDrop(press.origin);
    }
    if (!pointer.drag && !press.mayScroll && press.buried) hand.refuseBuried(press.buried);
    pointer.drag = event;
    if (!press.mayScroll) onDrag();
  });
  canvas.addEventListener("pointerup", (event) => {
    const { offsetX: x, offsetY: y } = event;
    const isInside = x >= 0 && y >= 0 && x <= canvas.clientWidth && y <= canvas.clientHeight;
    if (press?.mayScroll && !pointer.drag) grabOrDrop(event);
    if (press?.mayScroll === false && pointer.drag) {
      if (isInside) hand.drop(pegAt(event), true);
      else hand.release();
    }
    press = pointer.drag = null;
  });
  canvas.addEventListener("pointercancel", () => {
    if (press?.mayScroll === false) hand.release();
    press = pointer.drag = null;
  });
  return pointer;
}
