// Measurements by name, one a round, and the figures made from them.

/** @type {Map<string, number[]>} */
const samples = new Map();

/**
 * @param {string} name
 * @param {number} value
 */
export function record(name, value) {
  samples.set(name, [...(samples.get(name) ?? []), value]);
}

/** @param {string} name */
export function recorded(name) {
  const values = samples.get(name);
  if (!values) throw new Error(`Nothing was measured as "${name}"`);
  return values;
}

/**
 * Pairs each round's two values, so that a slow spell of the machine cancels out.
 * @param {string} above
 * @param {string} below
 */
export const ratios = (above, below) =>
  recorded(above).map((value, round) => value / recorded(below)[round]);

/**
 * @param {number[]} values
 * @param {number} [share]
 */
export function quantile(values, share = 0.5) {
  const [sorted, place] = [values.toSorted((a, b) => a - b), share * (values.length - 1)];
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** @param {number} value */
export const rounded = (value) => String(Number(value.toPrecision(3)));

/**
 * The median, and the quartiles as its spread.
 * @param {number[]} values
 * @param {string} unit
 */
export function figure(values, unit) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => rounded(quantile(values, share)));
  return `${middle}${unit}${low === high ? "" : ` (${low}–${high})`}`;
}

/** @param {string[][]} rows the first is the header */
export function printTable([header, ...rows]) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}`);
}
