// This checkout against another, one row for each thing that both were measured on.

import { figure, printTable, quantile, ratios, rounded } from "./figures.js";

/** @import { Checkout } from "./checkout.js" */

/** A row is listed as worse if its ratio is above this in three quarters of its trials. */
const TOLERANCE = 1.05;

/**
 * @param {Checkout} own
 * @param {Checkout} other
 */
export function printComparison(own, other) {
  const rows = [];
  const worse = [];
  for (const [name, theirs] of other.samples) {
    const ours = own.recorded(name);
    const ratio = ratios(ours, theirs);
    rows.push([name, rounded(quantile(ours)), rounded(quantile(theirs)), figure(ratio, "×")]);
    if (quantile(ratio, 0.25) > TOLERANCE) worse.push(name);
  }
  printTable([["In ms, unless named", "Here", other.folder, "Here over there"], ...rows]);
  console.log("\nThe `baseline` rows run the same code on both sides, so they show the noise.");
  console.log(`Worse here by more than ${TOLERANCE}×: ${worse.join("; ") || "none"}.`);
}
