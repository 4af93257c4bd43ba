// The formats, as the options of a list.

import { make } from "./dom.js";

/** @import { FormatEntry } from "#core" */
/** @import { Strings } from "../../i18n/index.js" */

/** 0 for general formats, 1 for Baekjoon's, and 2 for other judges'. */
const groupOf = (/** @type {FormatEntry} */ { id }) =>
  id.includes("-") ? (id.startsWith("boj") ? 1 : 2) : 0;

/** @type {(formats: FormatEntry[], strings: Strings) => HTMLElement[]} */
export function formatOptions(formats, strings) {
  /** @param {FormatEntry} format */
  const option = ({ id, title }) =>
    new Option(`${strings.formatTitle(title)}: ${strings.formatAsks[id]}`, id);
  return strings.formatGroups.map((label, group) =>
    make("optgroup", { label }, ...formats.filter((one) => groupOf(one) === group).map(option)),
  );
}
