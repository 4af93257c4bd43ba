// Spellings that are the same in every language.

/** @param {number} peg */
export const letter = (peg) => "ABC"[peg];

const grouping = new Intl.NumberFormat("en-US");

/** @param {number} number */
export const grouped = (number) => grouping.format(number);
