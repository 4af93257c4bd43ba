// The language switch, and the fixed strings that index.html names by key.

import { changeDetector } from "../base/change-detector.js";
import { STRINGS } from "../i18n/index.js";

/** @import { Strings } from "../i18n/index.js" */
/** @import { Draw, Language } from "../types.js" */

/** The attributes that each `data-…` key fills. `data-text` fills the element itself. */
const ATTRIBUTES = { label: ["aria-label"], title: ["title"], placeholder: ["placeholder"] };

/**
 * @param {Language} language
 * @param {Strings} strings
 */
export function translate(language, strings) {
  document.documentElement.lang = language;
  /** @param {string} key */
  const marked = (key) =>
    [...document.querySelectorAll(`[data-${key}]`)].map((element) => ({
      element,
      phrase: String(Reflect.get(strings, element.getAttribute(`data-${key}`) ?? "")),
    }));
  for (const { element, phrase } of marked("text")) element.textContent = phrase;
  for (const [key, names] of Object.entries(ATTRIBUTES)) {
    for (const { element, phrase } of marked(key)) {
      // An icon's name is also its tooltip.
      for (const name of element.matches(".icon") ? [...names, "title"] : names)
        element.setAttribute(name, phrase);
    }
  }
}

/**
 * @param {HTMLElement} button
 * @param {(language: Language) => void} onChoose
 * @returns {Draw}
 */
export function mountLanguage(button, onChoose) {
  const hasChanged = changeDetector();
  return ({ language, strings }) => {
    if (!hasChanged(language)) return;
    const other = language === "en" ? "ko" : "en";
    translate(language, strings);
    Object.assign(button, {
      lang: other,
      textContent: STRINGS[other].name,
      onclick: () => onChoose(other),
    });
  };
}
