// One-click examples of every format, and random inputs.

import { changes, make, setText, within } from "./kit/dom.js";

/** @import { Draw, Format } from "../types.js" */
/** @import { Loader } from "../actions/loader.js" */

/** The formats' table starts with the three BOJ problems and the bare state; the rest are folded. */
const UNFOLDED = 4;

/**
 * @param {HTMLElement} card
 * @param {Loader} loader
 * @param {Format[]} formats
 * @returns {Draw}
 */
export function mountExamples(card, loader, formats) {
  const find = within(card);
  const note = find("#random-note");
  const [isNew, hasNewInput] = [changes(), changes()];
  /** The command for a random input that is about to be shown. */
  let command = "";
  const buttons = formats.map(({ id, example }) =>
    make("button", { className: "chip", onclick: () => loader.loadAs({ source: example }, id) }),
  );
  find("#examples").append(...buttons.slice(0, UNFOLDED));
  find("#more-examples").append(...buttons.slice(UNFOLDED));

  find("#random").onsubmit = (event) => {
    event.preventDefault();
    const seed =
      find("#random-seed", HTMLInputElement).value.trim() ||
      String(Math.floor(Math.random() * 1e6));
    command = loader.random(find("#random-size", HTMLInputElement).value, seed);
  };

  return ({ input, say }) => {
    if (hasNewInput(input)) setText(note, command);
    command = "";
    if (isNew(say))
      formats.forEach(({ id, title }, index) =>
        setText(buttons[index], say.formatTitles[id] ?? title),
      );
  };
}
