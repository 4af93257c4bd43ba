// The input box and the format menu. A paste or a drop anywhere on the page comes here.

import { changes, within } from "./kit/dom.js";
import { mountTextBox } from "./kit/text-box.js";

/** @import { Draw, Format } from "../types.js" */
/** @import { Loader } from "../actions/loader.js" */

/**
 * @param {HTMLElement} card
 * @param {Loader} loader
 * @param {Format[]} formats
 * @returns {Draw}
 */
export function mountInput(card, loader, formats) {
  const menu = within(card)("#format", HTMLSelectElement);
  const showText = mountTextBox(card, document.documentElement, {
    onText: loader.loadText,
    onFile: loader.loadFile,
  });
  const isNew = changes();
  menu.append(new Option("", "auto"), ...formats.map(({ id }) => new Option(id, id)));
  menu.onchange = () => loader.setFormat(menu.value);

  return ({ input, format, say }) => {
    showText(input, say, say.inputHint);
    if (!isNew(format, say)) return;
    menu.options[0].text = say.auto;
    menu.value = format;
  };
}
