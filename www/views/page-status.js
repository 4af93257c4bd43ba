// What holds for the whole page: busy, showing old results, unable to save.

import { changeDetector } from "../base/change-detector.js";
import { within } from "./shared/dom.js";

/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} main
 * @returns {Draw}
 */
export function mountPageStatus(main) {
  const hasChanged = changeDetector();
  return ({ pending, isStale, cannotSave }) => {
    if (!hasChanged(pending, isStale, cannotSave)) return;
    main.setAttribute("aria-busy", String(pending > 0));
    main.toggleAttribute("data-stale", isStale);
    within(main)("#cannot-save").hidden = !cannotSave;
  };
}
