// The input box and the format menu.

import { changeDetector } from "../base/change-detector.js";
import { make, within } from "./shared/dom.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/** Those that are no judge's come first, then Baekjoon's, then the other judges'. */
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
    // Only detection gives way to a pick, and only while that lasts.
    const isPicked = input.format === "auto" && summary.isPicked && inputState === "ready";
    const shown = isPicked ? summary.format : input.format;
    if (menu.value !== shown) menu.value = shown;
  };
}
