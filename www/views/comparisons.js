// The alternatives, side by side: the once and twice routes, and a tower on each peg.

import { changes, make } from "./kit/dom.js";

/** @import { Draw, Option } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @returns {Draw}
 */
export function mountComparisons(element) {
  const isNew = changes();
  return ({ ask, panel, remainder: { modulus }, say }) => {
    if (panel !== "cost" || !isNew(ask, modulus, say)) return;

    /**
     * @param {string} name
     * @param {Option} option
     */
    const tile = (name, { cost, remainder, isBest }) =>
      make(
        "li",
        { className: isBest ? "best" : "" },
        make(
          "span",
          { className: "aside" },
          name,
          ...(isBest ? [" ", make("b", {}, `✓ ${say.shortest}`)] : []),
        ),
        make("strong", { className: cost.length > 12 ? "long" : "" }, cost),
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

    const { routes, towers, ofGoal } = ask.comparisons(modulus);
    element.replaceChildren(
      ...(routes
        ? group(say.routes(routes.disk), [
            tile(say.once, routes.once),
            tile(say.twice, routes.twice),
          ])
        : []),
      ...group(
        ofGoal ? say.towersToGoal : say.towersFromStart,
        towers.map((option, peg) => tile(say.towerOn(peg), option)),
      ),
    );
  };
}
