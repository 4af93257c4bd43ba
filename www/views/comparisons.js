// The alternatives, side by side: the once and twice routes, and a tower on each peg.

import { changes } from "../base/change-detector.js";
import { loopModulus } from "../state/selectors.js";
import { make } from "./shared/dom.js";

/** @import { Choice } from "#core" */
/** @import { Draw, Frame } from "../types.js" */

/** With more disks than this, a load and its comparisons are too long for one frame together. */
const MOST_AT_ONCE = 1e6;
const DELAY_MS = 20;

/**
 * @param {HTMLElement} element
 * @param {Frame} frame
 */
function show(element, frame) {
  const { ask, say } = frame;
  /**
   * @param {string} name
   * @param {Choice} choice
   */
  const tile = (name, { cost, remainder, isBest, isTaken }) =>
    make(
      "li",
      { className: isTaken ? "taken" : "" },
      make("span", { className: "aside" }, name),
      make("strong", { className: cost.length > 9 ? "long" : "" }, cost),
      ...(isBest ? [make("b", { className: "aside" }, `✓ ${say.shortest}`)] : []),
      ...(remainder === cost ? [] : [make("span", { className: "aside" }, `mod: ${remainder}`)]),
    );
  /**
   * @param {string} title
   * @param {HTMLElement[]} tiles
   */
  const group = (title, tiles) => [
    make("h3", {}, title),
    make("ul", { className: "tiles" }, ...tiles),
  ];

  const { routes, towers, ofGoal } = ask.comparisons(loopModulus(frame)) ?? {};
  const twoRoutes = routes && [tile(say.once, routes.once), tile(say.twice, routes.twice)];
  const eachPeg = towers?.map((choice, peg) => tile(say.towerOn(peg, choice.isTaken), choice));
  element.replaceChildren(
    ...(twoRoutes ? group(say.routes(routes.disk), twoRoutes) : []),
    ...(eachPeg ? group(ofGoal ? say.towersToGoal : say.towersFromStart, eachPeg) : []),
  );
}

/**
 * @param {HTMLElement} element
 * @returns {Draw}
 */
export function mountComparisons(element) {
  const isNew = changes();
  /** An earlier frame's puzzle may have been freed. @type {Frame} */
  let latest;
  let timer = 0;
  return (frame) => {
    const { subject, puzzle, view, say } = (latest = frame);
    if (view.tab !== "cost" || !isNew(subject, loopModulus(frame), say)) return;
    clearTimeout(timer);
    if (puzzle.disks <= MOST_AT_ONCE) return show(element, frame);
    element.replaceChildren();
    timer = window.setTimeout(() => show(element, latest), DELAY_MS);
  };
}
