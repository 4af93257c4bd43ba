// The work and the settings that the page starts with.

import { DEFAULT_MODULUS } from "../base/constants.js";
import { textOf } from "../base/text.js";

/** @import { Place } from "#core" */
/** @import { Reading, View, Work } from "../types.js" */

/** @type {Reading} */
const FIRST = { input: textOf("BCABABC"), format: "auto", rules: "classic", pegs: 3 };

/** @type {Work} */
export const BLANK = {
  reading: FIRST,
  shown: FIRST,
  caseIndex: 0,
  modulus: DEFAULT_MODULUS,
  goodModulus: DEFAULT_MODULUS,
  place: null,
  mode: "watch",
  answer: textOf(""),
};

/** @type {View} */
export const DEFAULT_VIEW = {
  tab: "cost",
  rate: 2,
  group: 1,
  isPresenting: false,
  isEmbedded: false,
};

export const TABS = ["cost", "recursion", "skip", "map"];

/** @param {string} expression */
export const spotAt = (expression) => ({ label: expression, exact: expression, steps: 0 });

/**
 * A place in the puzzle's own solution.
 * @param {string} expression
 * @returns {Place}
 */
export const placeAt = (expression) => ({
  author: "solver",
  departure: spotAt(expression),
  spot: undefined,
  origin: undefined,
  moves: undefined,
});
