// The newest error, shown beside the field that it is about.

import { changes, describe, find, make } from "./kit/dom.js";

/** @import { Draw, ErrorPlace } from "../types.js" */
/** @import { Loader } from "../actions/loader.js" */

/** @type {ErrorPlace[]} Each of these is also the id of its field. */
const FIELDS = ["input", "move", "modulus"];

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @returns {Draw}
 */
export function mountError(element, loader) {
  const isNew = changes();
  return ({ errors, format, language, say }) => {
    if (!isNew(errors, format, language)) return;
    for (const id of FIELDS)
      find(`#${id}`).setAttribute("aria-invalid", String(errors.some(({ place }) => place === id)));
    const error = errors.at(-1);
    element.hidden = !error;
    element.replaceChildren(...(error ? describe(error.failure, language) : []));
    if (!error) return;
    if (error.place === "input" && format !== "auto") {
      element.append(
        make("button", { className: "chip", onclick: () => loader.setFormat("auto") }, say.auto),
      );
    }
    const home = find(`[data-error-place=${error.place}]`);
    if (element.parentElement !== home) home.append(element);
  };
}
