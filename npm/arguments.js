// Arguments are checked here, because the bindings would hand anything to the core unchecked.

/**
 * Gives the value as the core takes it, or throws a `TypeError`.
 * @template T
 * @typedef {(value: unknown, name: string) => T} Checker
 */

/** @type {(name: string, expected: string, value: unknown) => never} */
function throwTypeError(name, expected, value) {
  const isPlain = value === undefined || value === null || typeof value === "number";
  throw new TypeError(
    `${name} must be ${expected}, not ${isPlain ? value : `this ${typeof value}`}`,
  );
}

/** @type {Checker<string>} */
export const string = (value, name) =>
  typeof value === "string" ? value : throwTypeError(name, "a string", value);

/** An array of strings, or one string with commas as the command takes it. @type {Checker<string[]>} */
export function names(value, name) {
  if (typeof value === "string") return value.split(",");
  if (!Array.isArray(value)) throwTypeError(name, "an array of strings", value);
  return Array.from(value, (item) => string(item, `each of ${name}`));
}

/** @type {Checker<boolean>} */
export const boolean = (value, name) =>
  typeof value === "boolean" ? value : throwTypeError(name, "a boolean", value);

/** @type {Checker<number>} */
export const integer = (value, name) =>
  Number.isSafeInteger(value) ? Number(value) : throwTypeError(name, "an integer", value);

/** @type {Checker<string | Uint8Array>} */
export function textOrBytes(value, name) {
  if (typeof value === "string") return value;
  // `instanceof` would refuse the arrays of another frame, or of a test runner's sandbox.
  if (ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array") {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return throwTypeError(name, "a string or a Uint8Array", value);
}

/** @type {Checker<string>} */
export function exactNumber(value, name) {
  if (typeof value === "bigint") {
    // Millions of digits take seconds in decimal, and milliseconds in hexadecimal.
    const size = value < 0n ? -value : value;
    return size >> 1024n ? `${value < 0n ? "-" : ""}0x${size.toString(16)}` : String(value);
  }
  // A number past 2^53 has already lost digits.
  if (typeof value === "string" || Number.isSafeInteger(value)) return String(value);
  return throwTypeError(name, "a safe integer, a bigint or a string", value);
}

/** @type {<T>(checker: Checker<T>) => Checker<T | undefined>} */
export const optional = (checker) => (value, name) =>
  value === undefined || value === null ? undefined : checker(value, name);

/**
 * Whether `value` is meant as the options. An object with only other keys is refused, since it is
 * more likely a misspelling.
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
 * @template {Record<string, Checker<unknown>>} InOrder
 * @template {Record<string, Checker<unknown>>} Options
 * @param {unknown[]} given
 * @param {InOrder} inOrder
 * @param {Options} options
 * @returns {{ [Name in keyof InOrder]: ReturnType<InOrder[Name]> }
 *   & { [Name in keyof Options]?: ReturnType<Options[Name]> }}
 */
export function checkArguments(given, inOrder, options) {
  const [positional, keys] = [Object.entries(inOrder), Object.keys(options)];
  const values = given.slice(0, positional.length + 1);
  const last = values.findLastIndex((value) => value !== undefined && value !== null);
  const givenOptions = isOptions(values[last], keys) ? Object(values.splice(last, 1)[0]) : {};
  const checked = Object.fromEntries([
    ...positional.map(([name, checker], index) => [name, checker(values[index], name)]),
    ...keys.map((key) => [key, optional(options[key])(givenOptions[key], key)]),
  ]);
  const extra = values[positional.length];
  if (extra !== undefined && extra !== null) {
    throwTypeError("options", `{ ${keys.join(", ")} }`, extra);
  }
  return checked;
}
