// Marks the whole page as busy, as showing old results, or as unable to save.

import { changeDetector } from "../base/change-detector.js";
import { within } from "./shared/dom.js";

/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @returns {Draw}
 */
export function mountPageStatus(main) {
  const hasChanged = changeDetector();
  return ({ pending, inputState, cannotSave }) => {
    if (!hasChanged(pending, inputState, cannotSave)) return;
    // Laying the page out before it has anything to show would only delay the first answer.
    main.hidden = false;
    main.setAttribute("aria-busy", String(pending > 0));
    main.toggleAttribute("data-stale", inputState !== "ready");
    within(main)("#cannot-save").hidden = !cannotSave;
  };
}
