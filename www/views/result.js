// The judge's answer, the exact total and its remainder.

import { changes } from "../base/change-detector.js";
import { setText, within } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */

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

  return ({ summary, puzzle, work, remainder, errors, say, language }) => {
    if (modulus.value !== work.modulus) modulus.value = work.modulus;
    if (!isNew(summary, puzzle, remainder, errors.modulus, language)) return;
    setText(answer, summary.answer || "–");
    answer.classList.toggle("long", summary.answer.length > 16);
    setText(find("#total"), puzzle.total[language]);
    setText(find("#total-mod"), errors.modulus ? "–" : remainder.value);
    find("#all-digits").hidden = !puzzle.cutDigits;
    setText(find("#all-digits"), say.allDigits(puzzle.cutDigits ?? 0));
    // A number is shown once. Its repeats keep their values, for scripts and screen readers.
    const isSaid = (/** @type {string} */ value) => summary.answer.split("\n", 2).includes(value);
    const isDefault = work.modulus === remainder.modulus && remainder.value === puzzle.totalBrief;
    find("#total-line").classList.toggle("unseen", isSaid(puzzle.totalBrief));
    find("#total-mod").classList.toggle("unseen", isDefault && !errors.modulus);
  };
}
