// Arguments are checked here, because the bindings would hand anything to the core unchecked.

/**
 * Gives the value as the core takes it, or throws a `TypeError`.
 * @template T
 * @typedef {(value: unknown, name: string) => T} Kind
 */

/** @type {(name: string, expected: string, value: unknown) => never} */
function refuse(name, expected, value) {
  const isPlain = value === undefined || value === null || typeof value === "number";
  throw new TypeError(
    `${name} must be ${expected}, not ${isPlain ? value : `this ${typeof value}`}`,
  );
}

/** @type {Kind<string>} */
export const string = (value, name) =>
  typeof value === "string" ? value : refuse(name, "a string", value);

/** @type {Kind<boolean>} */
export const flag = (value, name) =>
  typeof value === "boolean" ? value : refuse(name, "a boolean", value);

/** @type {Kind<number>} */
export const integer = (value, name) =>
  Number.isSafeInteger(value) ? Number(value) : refuse(name, "an integer", value);

/** @type {Kind<string | Uint8Array>} */
export function source(value, name) {
  if (typeof value === "string") return value;
  // `instanceof` would refuse the arrays of another frame, or of a test runner's sandbox.
  if (ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array") {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return refuse(name, "a string or a Uint8Array", value);
}

/** @type {Kind<string>} */
export function exact(value, name) {
  if (typeof value === "bigint") {
    // Millions of digits take seconds in decimal, and milliseconds in hexadecimal.
    const size = value < 0n ? -value : value;
    return size >> 1024n ? `${value < 0n ? "-" : ""}0x${size.toString(16)}` : String(value);
  }
  // A number past 2^53 has already lost digits.
  if (typeof value === "string" || Number.isSafeInteger(value)) return String(value);
  return refuse(name, "a safe integer, a bigint or a string", value);
}

/** @type {<T>(kind: Kind<T>) => Kind<T | undefined>} */
export const optional = (kind) => (value, name) =>
  value === undefined || value === null ? undefined : kind(value, name);

/**
 * An object that has none of the keys is more likely a misspelling, or no options at all.
 * @param {unknown} value
 * @param {string[]} keys
 */
function isOptions(value, keys) {
  if (typeof value !== "object" || value === null) return false;
  const isEmpty = Object.getPrototypeOf(value) === Object.prototype && !Object.keys(value).length;
  const isClassicCase = "start" in value && "goal" in value;
  return isEmpty || isClassicCase || keys.some((key) => key in value);
}

/**
 * Names and checks a call's arguments. The options come last, after however many of the others.
 * @template {Record<string, Kind<unknown>>} InOrder
 * @template {Record<string, Kind<unknown>>} Options
 * @param {unknown[]} given
 * @param {InOrder} inOrder
 * @param {Options} options
 * @returns {{ [Name in keyof InOrder]: ReturnType<InOrder[Name]> }
 *   & { [Name in keyof Options]?: ReturnType<Options[Name]> }}
 */
export function named(given, inOrder, options) {
  const [places, keys] = [Object.entries(inOrder), Object.keys(options)];
  const values = given.slice(0, places.length + 1);
  const last = values.findLastIndex((value) => value !== undefined && value !== null);
  const chosen = isOptions(values[last], keys) ? Object(values.splice(last, 1)[0]) : {};
  const checked = Object.fromEntries([
    ...places.map(([name, kind], place) => [name, kind(values[place], name)]),
    ...keys.map((key) => [key, optional(options[key])(chosen[key], key)]),
  ]);
  const stray = values[places.length];
  if (stray !== undefined && stray !== null) refuse("options", `{ ${keys.join(", ")} }`, stray);
  return checked;
}
