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
     * @param {boolean} isTaken whether this is the way that the solution goes
     */
    const tile = (name, { cost, remainder, isBest }, isTaken) =>
      make(
        "li",
        { className: isTaken ? "taken" : "" },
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

    const { routes, towers, ofGoal, ownTower } = ask.comparisons(modulus);
    element.replaceChildren(
      ...(routes
        ? group(say.routes(routes.disk), [
            tile(say.once, routes.once, routes.once.isBest),
            tile(say.twice, routes.twice, !routes.once.isBest),
          ])
        : []),
      ...group(
        ofGoal ? say.towersToGoal : say.towersFromStart,
        towers.map((option, peg) =>
          tile(say.towerOn(peg, peg === ownTower), option, peg === ownTower),
        ),
      ),
    );
  };
}
