// The one clock. The core's position always changes at once; the clock only carries the last move
// through the air and, while playing, takes the next step when that move lands.

import { lens } from "./engine.js";

/** @import { Move } from "./types.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createPlayer>} Player */

/** Past this rate a move lasts under three frames, and a flying disk would only flicker. */
const FASTEST_ANIMATED = 20;
/** A single step is never slower than this, whatever the playing speed. */
const SLOWEST_STEP = 3;
/** A longer gap between frames means that the tab was hidden. That time is not made up. */
const LONGEST_FRAME_MS = 100;

/** @param {Store} store */
export function createPlayer(store) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Move | undefined} */
  let move;
  /** How much of `move` has passed; 1 at rest. */
  let fraction = 1;
  /** The time of the last frame, while another is on its way. @type {number | null} */
  let lastFrame = null;

  function showFlight() {
    const { playing, rate } = store.frame;
    const isVisible =
      fraction < 1 && !reducedMotion.matches && !(playing && rate > FASTEST_ANIMATED);
    store.update({ flight: move && isVisible ? { move, fraction } : null });
    if (lastFrame === null && (playing || fraction < 1)) {
      lastFrame = performance.now();
      requestAnimationFrame(tick);
    }
  }

  function showPosition() {
    store.setError("move");
    store.update({ position: lens().position(), held: null, hint: null, notice: null });
  }

  function tick() {
    const { playing, rate } = store.frame;
    const now = performance.now();
    const seconds = Math.min(now - (lastFrame ?? now), LONGEST_FRAME_MS) / 1000;
    lastFrame = null;
    fraction += seconds * (playing ? rate : Math.max(rate, SLOWEST_STEP));
    if (playing && fraction >= 1) {
      move = lens().step(Math.floor(fraction));
      fraction = move ? fraction % 1 : 1;
      store.update({ playing: Boolean(move) });
      showPosition();
    } else {
      fraction = Math.min(fraction, 1);
    }
    showFlight();
  }

  /**
   * Stops, and shows where the core now is.
   * @param {Move} [made] the move that led there, to be seen in the air
   */
  function arrive(made) {
    move = made;
    fraction = made ? 0 : 1;
    store.update({ playing: false });
    showPosition();
    showFlight();
  }

  /** Playback shows the moves, so it ends any editing. */
  function watch() {
    if (store.frame.mode !== "hand") store.update({ mode: "watch" });
  }

  /** @param {number} tick */
  function scrub(tick) {
    lens().scrub(tick);
    watch();
    arrive();
  }

  function play() {
    if (store.frame.position.atEnd) scrub(0);
    watch();
    store.update({ playing: true, held: null });
    showFlight();
  }

  const pause = () => store.update({ playing: false });

  return {
    arrive,
    watch,
    play,
    pause,
    scrub,
    toggle: () => (store.frame.playing ? pause() : play()),
    first: () => scrub(0),
    last: () => scrub(store.frame.position.ticks),
    /** @param {1 | -1} direction */
    step(direction) {
      watch();
      arrive(lens().step(direction));
    },
    /** @param {number} rate */
    setRate: (rate) => store.update({ rate }),
  };
}
