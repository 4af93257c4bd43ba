// Small helpers for the views. Text always goes in as text nodes, never as markup.

/** @import { Failure, Language } from "../../types.js" */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [parent]
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * A `find` that looks inside `parent`.
 * @param {ParentNode} parent
 * @returns {typeof find}
 */
export const within = (parent) => (selector, type) => find(selector, type, parent);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Leaves an unchanged text alone, so that a selection survives and a live region stays quiet.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A function that says whether its arguments differ from those of its last call. */
export function changes() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...values) => {
    const isNew = !last || values.some((value, index) => value !== last?.[index]);
    last = values;
    return isNew;
  };
}

/**
 * `text` with each `^999` or `^(…)` raised. The caret stays, unseen, for copying and for speech.
 * @param {string} text
 */
export function withPowers(text) {
  return text.split(/\^(\d+|\([^)]*\))/).flatMap((part, index) => {
    if (index % 2 === 0) return /** @type {(Node | string)[]} */ ([part]);
    return [make("span", { className: "unseen" }, "^"), make("sup", {}, part.replace(/[()]/g, ""))];
  });
}

/**
 * An error's message, and its line with the place marked.
 * @param {Failure} failure
 * @param {Language} language
 */
export function describe({ words, excerpt }, language) {
  const message = make("p", {}, words[language]);
  if (!excerpt || !(excerpt.before || excerpt.marked)) return [message];
  const { before, marked, after } = excerpt;
  return [message, make("pre", {}, before, make("mark", {}, marked || " "), after)];
}
