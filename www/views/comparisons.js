// The alternatives, side by side: the once and twice routes, and a tower on each peg.

import { changes } from "../changes.js";
import { loopModulus } from "../frame.js";
import { make } from "./kit/dom.js";

/** @import { Choice } from "#core" */
/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @returns {Draw}
 */
export function mountComparisons(element) {
  const isNew = changes();
  return (frame) => {
    const [{ ask, subject, view, say }, modulus] = [frame, loopModulus(frame)];
    if (view.tab !== "cost" || !isNew(subject, modulus, say)) return;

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

    const { routes, towers, ofGoal } = ask.comparisons(modulus) ?? {};
    const twoRoutes = routes && [tile(say.once, routes.once), tile(say.twice, routes.twice)];
    const eachPeg = towers?.map((choice, peg) => tile(say.towerOn(peg, choice.isTaken), choice));
    element.replaceChildren(
      ...(twoRoutes ? group(say.routes(routes.disk), twoRoutes) : []),
      ...(eachPeg ? group(ofGoal ? say.towersToGoal : say.towersFromStart, eachPeg) : []),
    );
  };
}
