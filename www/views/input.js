// The input box and the format menu.

import { changes } from "../changes.js";
import { within } from "./kit/dom.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./kit/text-box.js" */

/**
 * @param {TextBox} box
 * @param {Loader} loader
 * @param {FormatEntry[]} formats
 * @returns {Draw}
 */
export function mountInput(box, loader, formats) {
  const menu = within(box.card)("#format", HTMLSelectElement);
  const needsOptions = changes();
  menu.onchange = () => loader.setFormat(menu.value);

  return ({ work: { reading }, summary, isStale, say }) => {
    box.show(reading.input, say);
    /** @param {FormatEntry} format */
    const option = ({ id, title }) =>
      new Option(`${say.formatTitle(title)}: ${say.formatAsks[id]}`, id);
    if (needsOptions(say))
      menu.replaceChildren(new Option(say.auto, "auto"), ...formats.map(option));
    // Only detection gives way to a pick, and only while that lasts.
    const isPicked = reading.format === "auto" && summary.isPicked && !isStale;
    const shown = isPicked ? summary.format : reading.format;
    if (menu.value !== shown) menu.value = shown;
  };
}
