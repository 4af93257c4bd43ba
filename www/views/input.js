// The input box and the format menu.

import { changeDetector } from "../base/change-detector.js";
import { within } from "./shared/dom.js";
import { formatOptions } from "./shared/format-options.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/**
 * @param {TextBox} box
 * @param {Loader} loader
 * @param {FormatEntry[]} formats
 * @returns {Draw}
 */
export function mountInput(box, loader, formats) {
  const menu = within(box.card)("#format", HTMLSelectElement);
  const needsOptions = changeDetector();
  menu.onchange = () => loader.setFormat(menu.value);

  return ({ doc: { input }, summary, inputState, strings }) => {
    box.show(input.text, strings);
    if (needsOptions(strings))
      menu.replaceChildren(new Option(strings.auto, "auto"), ...formatOptions(formats, strings));
    // In place of "Detect format", the menu shows a format that was chosen for this text alone.
    const isOverridden =
      input.format === "auto" && summary.isFormatOverridden && inputState === "ready";
    const shown = isOverridden ? summary.format : input.format;
    if (menu.value !== shown) menu.value = shown;
  };
}
