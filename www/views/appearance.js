// How the whole page is shown: its theme, and whether it is presented or embedded.

import { changeDetector } from "../base/change-detector.js";

/** @import { Draw, Visit } from "../types.js" */

const page = () => document.documentElement;
const prefersDark = () => matchMedia("(prefers-color-scheme: dark)");

/** @param {Visit["theme"]} theme none to follow the system */
export function showTheme(theme) {
  const shown = theme ?? (prefersDark().matches ? "dark" : "light");
  if (page().dataset.theme !== shown) page().dataset.theme = shown;
}

/**
 * @param {HTMLElement} present the button
 * @param {(isPresenting: boolean) => void} setPresenting
 * @returns {Draw}
 */
export function mountAppearance(present, setPresenting) {
  const hasChanged = changeDetector();
  /** @type {Visit["theme"]} */
  let theme;
  prefersDark().addEventListener("change", () => showTheme(theme));

  // If the browser refuses full screen, the layout still fills the window.
  present.onclick = () => {
    const isPresenting = present.ariaPressed !== "true";
    setPresenting(isPresenting);
    if (isPresenting)
      page()
        .requestFullscreen?.()
        .catch(() => {});
  };
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setPresenting(false);
  });

  return ({ settings: { isPresenting, isEmbedded }, visit }) => {
    if (!hasChanged(isPresenting, isEmbedded, visit.theme)) return;
    theme = visit.theme;
    showTheme(theme);
    present.ariaPressed = String(isPresenting);
    page().classList.toggle("presenting", isPresenting);
    page().classList.toggle("embedded", isEmbedded);
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  };
}
