// Turning samples into the figures and tables that are printed.

/**
 * Divides values that were measured side by side, so that a slow spell of the machine cancels out.
 * @param {number[]} above
 * @param {number[]} below
 */
export const ratios = (above, below) => above.map((value, index) => value / below[index]);

/**
 * @param {number[]} values
 * @param {number} [fraction]
 */
export function quantile(values, fraction = 0.5) {
  const [sorted, rank] = [values.toSorted((a, b) => a - b), fraction * (values.length - 1)];
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return below + (above - below) * (rank % 1);
}

/** A third digit would be noise. @param {number} value */
export const rounded = (value) => String(Number(value.toPrecision(2)));

/**
 * The median, and the quartiles as its spread.
 * @param {number[]} values
 * @param {string} unit
 */
export function figure(values, unit) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((fraction) =>
    rounded(quantile(values, fraction)),
  );
  return `${middle}${unit}${low === high ? "" : ` (${low}–${high})`}`;
}

/** @param {string[][]} rows the first is the header */
export function printTable([header, ...rows]) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}`);
}
