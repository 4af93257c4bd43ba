// The one clock. The core's position always changes at once; the clock only carries the last move
// through the air, takes the next step when that move lands, and runs the film of a skip.

import { ROWS } from "../picture/layout.js";

/** @import { Block, Position } from "#core" */
/** @import { Store } from "../state/store.js" */
/** @import { Desk } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createPlayer>} Player */

/** Past this rate a move lasts under three frames, and a flying disk would only flicker. */
const FASTEST_ANIMATED = 20;
/** A single step is never slower than this, whatever the playing speed. */
const SLOWEST_STEP = 3;
/** A longer gap between frames means that the tab was hidden. That time is not made up. */
const LONGEST_FRAME_MS = 100;
/** A grouped step may be a jump, so a frame takes only as many as fit in this time. */
const STRIDING_MS = 8;
/** The skip shows this many levels one by one, and takes at most this long. */
const FILM = { levels: 7, levelsOfMillions: 3, seconds: 4, secondsAShot: 0.6 };

/**
 * @param {Store} store
 * @param {Desk} desk
 */
export function createPlayer(store, desk) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** The move that led to a position. @type {{ block: Block, to: Position } | undefined} */
  let last;
  /** How much of that move has passed; 1 at rest. */
  let fraction = 1;
  /** The time of the last frame, while another is on its way. @type {number | null} */
  let lastFrame = null;

  /** @param {Block} [block] */
  function land(block) {
    store.showPosition();
    last = block && { block, to: store.frame.position };
  }

  function showFlight() {
    const { playing, view, film, position } = store.frame;
    if (last?.to !== position) [last, fraction] = [undefined, 1];
    const isVisible =
      fraction < 1 && !reducedMotion.matches && !(playing && view.rate > FASTEST_ANIMATED);
    store.update({ flight: last && isVisible ? { block: last.block, fraction } : null });
    if (lastFrame === null && (playing || film || fraction < 1)) {
      lastFrame = performance.now();
      requestAnimationFrame(tick);
    }
  }

  /** @param {number} steps */
  function advance(steps) {
    const { ask, view } = store.frame;
    if (view.group === 1) return ask.step(steps);
    const deadline = performance.now() + STRIDING_MS;
    let block = ask.stride(true, view.group);
    while (--steps > 0 && performance.now() < deadline)
      block = ask.stride(true, view.group) ?? block;
    return block;
  }

  function tick() {
    const { playing, view, film } = store.frame;
    const now = performance.now();
    const seconds = Math.min(now - (lastFrame ?? now), LONGEST_FRAME_MS) / 1000;
    lastFrame = null;
    if (film) {
      const pace = Math.max(film.shots.length / FILM.seconds, 1 / FILM.secondsAShot);
      const time = film.index + film.fraction + seconds * pace;
      const index = Math.floor(time);
      store.update({ film: film.shots[index] ? { ...film, index, fraction: time % 1 } : null });
    }
    fraction += seconds * (playing ? view.rate : Math.max(view.rate, SLOWEST_STEP));
    if (playing && fraction >= 1) {
      land(advance(Math.floor(fraction)));
      fraction %= 1;
      store.update({ playing: Boolean(last) });
    }
    fraction = Math.min(fraction, 1);
    showFlight();
  }

  /**
   * Stops, and shows where the core now is.
   * @param {Block} [block] the move that led there, to be seen in the air
   */
  function arrive(block) {
    store.update({ playing: false });
    land(block);
    fraction = 0;
    showFlight();
  }

  /**
   * Moves the core by `travel`. The board then shows moves, so any editing ends.
   * @param {(ask: Store["frame"]["ask"]) => Block | undefined | void} travel
   */
  function go(travel) {
    const block = travel(store.frame.ask);
    if (store.frame.work.mode !== "hand") desk.amend({ mode: "watch" });
    arrive(block ?? undefined);
  }

  /** @param {number} tick */
  const scrub = (tick) => go((ask) => ask.scrub(tick));

  function play() {
    if (store.frame.position.atEnd) scrub(0);
    if (store.frame.work.mode !== "hand") desk.amend({ mode: "watch" });
    store.update({ playing: true, held: null, film: null });
    showFlight();
  }

  const pause = () => store.update({ playing: false });

  return {
    arrive,
    go,
    play,
    pause,
    scrub,
    toggle: () => (store.frame.playing ? pause() : play()),
    first: () => scrub(0),
    last: () => scrub(store.frame.position.ticks),
    /** @param {1 | -1} direction */
    step: (direction) => go((ask) => ask.stride(direction > 0, store.frame.view.group)),
    /** Shows how the present move is reached from the start. The results do not wait for it. */
    showSkip() {
      const { ask, puzzle } = store.frame;
      const film = reducedMotion.matches
        ? undefined
        : ask.shots(puzzle.disks > 2e6 ? FILM.levelsOfMillions : FILM.levels, ROWS);
      if (!film?.shots.length) return;
      store.update({ playing: false, film: { ...film, index: 0, fraction: 0 } });
      showFlight();
    },
    endFilm: () => store.update({ film: null }),
  };
}
