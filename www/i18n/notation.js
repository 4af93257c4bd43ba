// Spellings that are the same in every language.

/** @param {number} peg */
export const pegLetter = (peg) => "ABCDEFGH"[peg];

/**
 * A number with commas between its thousands. `Intl.NumberFormat` would delay the first answer,
 * since it is slow to load.
 * @param {number | string} number in digits, if it may not fit a Number
 */
export const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
