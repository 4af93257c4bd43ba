// Spellings that are the same in every language.

/** @param {number} peg */
export const letter = (peg) => "ABCDEFGH"[peg];

const grouping = new Intl.NumberFormat("en-US");

/** @param {number} number */
export const grouped = (number) => grouping.format(number);

/** @param {string} digits of a number that may not fit a Number */
export const groupedDigits = (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ",");

/** The longest GIF, in steps. A tower of six fits whole. */
export const GIF_STEPS = 64;
