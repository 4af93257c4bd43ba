// Holds the current frame, and draws it once after each batch of changes.

/** @import { Draw, ErrorPlace, Failure, Frame } from "./types.js" */
/** @typedef {ReturnType<typeof createStore>} Store */

/** @param {Partial<Frame>} initial the rest must be set before the first draw is added */
export function createStore(initial) {
  let frame = /** @type {Frame} */ (initial);
  /** @type {Draw[]} */
  const draws = [];
  let isDrawDue = false;

  /** @param {Partial<Frame>} changes */
  function update(changes) {
    frame = { ...frame, ...changes };
    if (isDrawDue) return;
    isDrawDue = true;
    queueMicrotask(() => {
      isDrawDue = false;
      for (const draw of draws) draw(frame);
    });
  }

  return {
    get frame() {
      return frame;
    },
    update,

    /**
     * Sets the error of one place on the page, or clears it.
     * @param {ErrorPlace} place
     * @param {Failure} [failure]
     */
    setError(place, failure) {
      const others = frame.errors.filter((error) => error.place !== place);
      if (failure) update({ errors: [...others, { place, failure }] });
      else if (others.length < frame.errors.length) update({ errors: others });
    },

    /** @param {Draw[]} added */
    drawWith(added) {
      draws.push(...added);
      update({});
    },
  };
}
