// Holds the current frame, and draws it once after each batch of changes.

/** @import { Failure } from "#core" */
/** @import { Draw, Frame, Toast, View } from "../types.js" */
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

  /**
   * Sets the error of one field, or clears it. The newest is kept last.
   * @param {keyof Frame["errors"]} field
   * @param {Failure} [failure]
   */
  function setError(field, failure) {
    const { [field]: before, ...others } = frame.errors;
    if (failure !== before) update({ errors: failure ? { ...others, [field]: failure } : others });
  }

  return {
    get frame() {
      return frame;
    },
    update,
    setError,

    /** Shows where the core now is, and drops whatever belonged to the place before. */
    showPosition() {
      setError("move");
      const passing = { flight: null, film: null, held: null, hint: null, tint: null };
      update({ position: frame.ask.position(), notice: null, ...passing });
    },

    /** @param {Partial<View>} changes */
    setView: (changes) => update({ view: { ...frame.view, ...changes } }),

    /**
     * @param {string} about
     * @param {Toast} [toast] none to take it away
     */
    setToast(about, toast) {
      if (toast !== frame.toasts[about]) update({ toasts: { ...frame.toasts, [about]: toast } });
    },

    /**
     * Counts the page as busy until `promise` settles and whoever waits for it has acted.
     * @template T
     * @param {Promise<T>} promise
     */
    waitFor(promise) {
      update({ pending: frame.pending + 1 });
      const release = () => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => update({ pending: frame.pending - 1 });
        port2.postMessage(null);
      };
      promise.then(release, release);
      return promise;
    },

    /** @param {Draw[]} added */
    drawWith(added) {
      draws.push(...added);
      update({});
    },
  };
}
