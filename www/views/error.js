// The newest error, shown beside the field that it is about.

import { changes } from "../base/change-detector.js";
import { describe, find, make } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/** Each of these is also the id of its field. */
const FIELDS = ["input", "move", "modulus", "disks"];

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @param {TextBox} input
 * @returns {Draw}
 */
export function mountError(element, loader, input) {
  const isNew = changes();

  /** @type {(field: string) => (offset: number) => void} */
  const goToIn = (field) => (offset) => {
    if (field === "input") return input.goTo(offset);
    const box = find(field === "random" ? "#random-size" : `#${field}`, HTMLInputElement);
    box.focus();
    return box.setSelectionRange(offset, offset + 1);
  };

  return ({ errors, work, view, language, say }) => {
    if (!isNew(errors, work.reading.format, language)) return;
    for (const id of FIELDS) find(`#${id}`).setAttribute("aria-invalid", String(id in errors));
    const [field, failure] = Object.entries(errors).at(-1) ?? [""];
    element.hidden = !failure;
    element.replaceChildren(...(failure ? describe(failure, language, goToIn(field)) : []));
    if (!failure) return;
    if (field === "input" && work.reading.format !== "auto")
      element.append(
        make("button", { className: "chip", onclick: () => loader.setFormat("auto") }, say.auto),
      );
    // An embedded page shows no field but the move box.
    const place = view.isEmbedded ? "move" : field === "link" ? "input" : field;
    const offer = (/** @type {string} */ id) =>
      make("button", { className: "chip", onclick: () => loader.rereadAs(id) }, id);
    if (failure.offers.length > 0)
      element.append(make("p", { className: "row" }, say.wouldFit, ...failure.offers.map(offer)));
    const home = find(`[data-error-place=${place}]`);
    if (element.parentElement !== home) home.append(element);
  };
}
