// The judge's answer, the exact total and its remainder.

import { changes, setText, within } from "./kit/dom.js";

/** @import { Draw } from "../types.js" */
/** @import { Loader } from "../actions/loader.js" */

/**
 * @param {HTMLElement} card
 * @param {Loader} loader
 * @returns {Draw}
 */
export function mountResult(card, loader) {
  const find = within(card);
  const [answer, modulus] = [find("#answer"), find("#modulus", HTMLInputElement)];
  const isNew = changes();
  modulus.oninput = () => loader.setModulus(modulus.value);

  return ({ puzzle, typedModulus, remainder, errors, say, language }) => {
    const isModulusBad = errors.some(({ place }) => place === "modulus");
    if (modulus.value !== typedModulus) modulus.value = typedModulus;
    if (!isNew(puzzle, remainder, isModulusBad, language)) return;
    setText(answer, puzzle.answer || "–");
    answer.classList.toggle("long", puzzle.answer.length > 20);
    setText(
      find("#timing"),
      say.timing(puzzle.milliseconds < 1 ? "<1" : puzzle.milliseconds.toFixed(0)),
    );
    setText(find("#total"), puzzle.total[language]);
    find("#all-digits").hidden = !puzzle.totalBrief.includes("…");
    setText(find("#total-mod"), isModulusBad ? "–" : remainder.value);
  };
}
