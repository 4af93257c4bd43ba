// The page's own strings. Errors and verdicts come from the core, already in both languages.

import { en } from "./en.js";
import { ko } from "./ko.js";

/** @import { Failure, Bilingual } from "#core" */
/** @import { Language } from "../types.js" */
/** @typedef {typeof en} Strings */

const STORAGE_KEY = "hanoi-lens.language";

/** @type {Record<Language, Strings>} */
export const STRINGS = { en, ko };

/**
 * A message in both languages, so that it follows a later change of language.
 * @param {(strings: Strings, language: Language) => string} pick
 * @returns {Bilingual}
 */
export const bilingual = (pick) => ({ en: pick(en, "en"), ko: pick(ko, "ko") });

/**
 * A failure of the page's own, and the core's reason for it if there is one.
 * @param {(strings: Strings) => string} pick
 * @param {Failure} [cause]
 * @returns {Failure}
 */
export const pageFailure = (pick, cause) => ({
  words: bilingual((strings, language) =>
    `${pick(strings)} ${cause?.words[language] ?? ""}`.trim(),
  ),
  excerpt: undefined,
  related: undefined,
  offers: [],
});

/** @returns {Language} the saved choice, or else the first of the browser's that the page speaks */
export function preferredLanguage() {
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    // With storage blocked, the browser's languages decide.
  }
  return tags.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
}

/** @param {Language} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}
