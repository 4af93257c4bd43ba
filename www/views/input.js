// The input box and the format menu.

import { changeDetector } from "../base/change-detector.js";
import { make, within } from "./shared/dom.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/** The menu's groups: 0 for general formats, 1 for Baekjoon's, and 2 for other judges'. */
const groupOf = (/** @type {FormatEntry} */ { id }) =>
  id.includes("-") ? (id.startsWith("boj") ? 1 : 2) : 0;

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
    /** @param {FormatEntry} format */
    const option = ({ id, title }) =>
      new Option(`${strings.formatTitle(title)}: ${strings.formatAsks[id]}`, id);
    /** @param {string} label */
    const group = (label, index = 0) =>
      make(
        "optgroup",
        { label },
        ...formats.filter((format) => groupOf(format) === index).map(option),
      );
    if (needsOptions(strings))
      menu.replaceChildren(new Option(strings.auto, "auto"), ...strings.formatGroups.map(group));
    // In place of "Detect format", the menu shows a format that was chosen for this text alone.
    const isOverridden =
      input.format === "auto" && summary.isFormatOverridden && inputState === "ready";
    const shown = isOverridden ? summary.format : input.format;
    if (menu.value !== shown) menu.value = shown;
  };
}
