// The judge's answer, the exact total and its remainder.

import { changeDetector } from "../base/change-detector.js";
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
  const answer = find("#answer");
  const modulus = find("#modulus", HTMLInputElement);
  const hasChanged = changeDetector();
  modulus.oninput = () => loader.setModulus(modulus.value);

  return ({ summary, currentCase, doc, remainder, errors, strings, language }) => {
    if (modulus.value !== doc.modulus) modulus.value = doc.modulus;
    if (!hasChanged(summary, currentCase, remainder, errors.modulus, language)) return;
    setText(answer, summary.answer || "–");
    answer.classList.toggle("long", summary.answer.length > 16);
    setText(find("#total"), currentCase.total[language]);
    setText(find("#total-mod"), errors.modulus ? "–" : remainder.value);
    find("#all-digits").hidden = !currentCase.cutDigits;
    setText(find("#all-digits"), strings.allDigits(currentCase.cutDigits ?? 0));
    // A number that repeats another is hidden from sight only, since scripts and screen readers use
    // it.
    const isInAnswer = (/** @type {string} */ value) =>
      summary.answer.split("\n", 2).includes(value);
    const isDefault =
      doc.modulus === remainder.modulus && remainder.value === currentCase.shortTotal;
    find("#total-line").classList.toggle("unseen", isInAnswer(currentCase.shortTotal));
    find("#total-mod").classList.toggle("unseen", isDefault && !errors.modulus);
  };
}
