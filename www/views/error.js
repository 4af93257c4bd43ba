// The newest error, shown beside the field that it is about.

import { changeDetector } from "../base/change-detector.js";
import { failureNodes, find, make } from "./shared/dom.js";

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
  const hasChanged = changeDetector();

  /** @type {(field: string) => (offset: number) => void} */
  const goToIn = (field) => (offset) => {
    if (field === "input") return input.goTo(offset);
    const box = find(field === "random" ? "#random-size" : `#${field}`, HTMLInputElement);
    box.focus();
    return box.setSelectionRange(offset, offset + 1);
  };

  return ({ errors, doc, settings, language, strings }) => {
    if (!hasChanged(errors, doc.input.format, language)) return;
    for (const id of FIELDS) find(`#${id}`).setAttribute("aria-invalid", String(id in errors));
    const [field, failure] = Object.entries(errors).at(-1) ?? [""];
    element.hidden = !failure;
    element.replaceChildren(...(failure ? failureNodes(failure, language, goToIn(field)) : []));
    if (!failure) return;
    if (field === "input" && doc.input.format !== "auto")
      element.append(
        make(
          "button",
          { className: "chip", onclick: () => loader.setFormat("auto") },
          strings.auto,
        ),
      );
    // The move box is the only field that an embedded page shows.
    const slot = settings.isEmbedded ? "move" : field === "link" ? "input" : field;
    const offer = (/** @type {string} */ id) =>
      make("button", { className: "chip", onclick: () => loader.readAs(id) }, id);
    if (failure.offers.length > 0)
      element.append(
        make("p", { className: "row" }, strings.wouldFit, ...failure.offers.map(offer)),
      );
    const parent = find(`[data-error-place=${slot}]`);
    if (element.parentElement !== parent) parent.append(element);
  };
}
