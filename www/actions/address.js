// Keeping the address and the page in step, without adding to the history.

import { failureOf, lens } from "../engine.js";
import { linkTo, parseLink } from "../link.js";
import { words } from "../words/index.js";

/** @import { Frame, Words } from "../types.js" */
/** @import { Link } from "../link.js" */
/** @import { Store } from "../store.js" */
/** @import { Player } from "../player.js" */
/** @import { Jumper } from "./jumper.js" */
/** @import { Loader } from "./loader.js" */

/**
 * What a reload restores beyond the link: the user's own text, and a place in a puzzle too large
 * for a link. It is kept as the history entry's state.
 * @typedef {{ v: 1, hash: string, text: string, format: string, caseIndex: number }
 *   & Omit<Link, "start" | "goal">} Saved
 */

const LONGEST_SAVED_TEXT = 100_000;
/** Safari throws after 100 history changes in 30 seconds. Short bursts are allowed at once. */
const WRITE_INTERVAL_MS = 500;
const BURST = 20;

/**
 * @param {Store} store
 * @param {{ player: Player, loader: Loader, jumper: Jumper }} parts
 */
export function createAddress(store, { player, loader, jumper }) {
  /** The frame that the address describes. @type {Frame} */
  let written;
  /** When the writes so far will have been paid for. */
  let busyUntil = 0;
  let timer = 0;

  /** @param {Words} [cause] */
  function reportDamage(cause) {
    const message = words((say, language) =>
      `${say.damagedLink} ${cause?.[language] ?? ""}`.trim(),
    );
    store.setError("input", { words: message });
  }

  /** @param {Omit<Link, "start">} link */
  function goTo({ m, mod, at }) {
    if (mod) loader.setModulus(mod);
    if (m) jumper.jump(m);
    if (!at) return;
    try {
      lens().resume(at);
      store.update({ mode: "hand" });
      player.arrive();
    } catch (thrown) {
      reportDamage(failureOf(thrown).words);
    }
  }

  function follow() {
    /** @type {Saved | null} */
    const saved = history.state;
    if (saved?.v === 1 && saved.hash === location.hash) {
      if (loader.load({ source: saved.text }, saved.format, saved.caseIndex)) goTo(saved);
    } else if (location.hash) {
      followLink(parseLink(location.hash));
    }
    written = store.frame;
  }

  /** @param {ReturnType<typeof parseLink>} link */
  function followLink(link) {
    if (link === "damaged") return reportDamage();
    if (link === "newer") return store.setError("input", { words: words((say) => say.newerLink) });
    const source = link.goal ? `${link.start} -> ${link.goal}` : link.start;
    if (loader.loadAs({ source }, "state")) return goTo(link);
    store.update({ format: "auto" });
    return reportDamage(store.frame.errors.at(-1)?.failure.words);
  }

  function write() {
    const { source, format, puzzle, position, remainder } = (written = store.frame);
    const hash = linkTo(written, (which) => lens().letters(which));
    const { at } = Object.fromEntries(new URLSearchParams(hash));
    const m =
      position.author === "solver" && !position.label.includes("…") ? position.label : undefined;
    const fits = typeof source === "string" && source.length <= LONGEST_SAVED_TEXT;
    /** @type {Saved | null} */
    const saved = fits
      ? {
          v: 1,
          hash,
          text: source,
          format: format === "auto" ? format : puzzle.format,
          caseIndex: puzzle.caseIndex,
          m,
          mod: remainder.text,
          at,
        }
      : null;
    busyUntil = Math.max(busyUntil, performance.now()) + WRITE_INTERVAL_MS;
    history.replaceState(saved, "", location.href.split("#")[0] + hash);
  }

  function draw() {
    const { position, remainder, playing } = store.frame;
    if (position === written.position && remainder === written.remainder) return;
    const wait = busyUntil - performance.now() - (playing ? 0 : BURST * WRITE_INTERVAL_MS);
    clearTimeout(timer);
    if (wait > 0) timer = window.setTimeout(draw, wait);
    else write();
  }

  addEventListener("hashchange", follow);
  follow();
  return draw;
}
