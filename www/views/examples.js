// One-click examples of every format, and random inputs.

import { changeDetector } from "../base/change-detector.js";
import { textOf } from "../base/text.js";
import { make, onSubmit, setText, within } from "./shared/dom.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */

/** The formats' table starts with the three BOJ problems; the other examples are under "More". */
const VISIBLE_EXAMPLES = 3;

/**
 * @param {HTMLElement} card
 * @param {Loader} loader
 * @param {FormatEntry[]} formats
 * @returns {Draw}
 */
export function mountExamples(card, loader, formats) {
  const find = within(card);
  const note = find("#random-note");
  const hasChanged = changeDetector();
  const buttons = formats.map(({ id, example }) =>
    make("button", {
      className: "chip",
      onclick: () => loader.load(textOf(example), { formatOverride: id }),
    }),
  );
  find("#examples").append(...buttons.slice(0, VISIBLE_EXAMPLES));
  find("#more-examples").append(...buttons.slice(VISIBLE_EXAMPLES));

  onSubmit(find("#random"), () => {
    const size = find("#random-size", HTMLInputElement).value.trim();
    const seed = find("#random-seed", HTMLInputElement).value.trim();
    loader.random(size, seed || String(Math.floor(Math.random() * 1e6)));
  });

  return ({ doc, strings }) => {
    const { name = "" } = doc.input.text;
    setText(note, name.startsWith("hanoi gen ") ? name : "");
    if (hasChanged(strings))
      formats.forEach(({ title }, index) => setText(buttons[index], strings.formatTitle(title)));
  };
}
