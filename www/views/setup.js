// The front door: a number of disks and Shuffle; and Present.

import { changes } from "../changes.js";
import { within } from "./kit/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Store } from "../store.js" */
/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @param {Store["setView"]} setView
 * @param {number} maxDisks
 * @returns {Draw}
 */
export function mountSetup(element, loader, setView, maxDisks) {
  const find = within(element);
  const [disks, present] = [find("#disks", HTMLInputElement), find("#present")];
  const [isOtherPuzzle, isOtherView] = [changes(), changes()];
  const page = document.documentElement;
  /** The digits of one number are undone together. */
  let entry = 0;
  let shown = 0;

  disks.max = String(maxDisks);
  disks.onfocus = () => entry++;
  disks.oninput = () => disks.value && loader.tower(disks.valueAsNumber, { run: `disks ${entry}` });
  disks.onkeydown = ({ key }) => void (key === "Enter" && disks.blur());
  find("#shuffle").onclick = () => loader.shuffle(disks.value ? disks.valueAsNumber : shown);

  // Where the browser refuses the whole screen, the window's own is filled all the same.
  present.onclick = () => {
    const isPresenting = present.ariaPressed !== "true";
    setView({ isPresenting });
    if (isPresenting) page.requestFullscreen?.().catch(() => {});
  };
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setView({ isPresenting: false });
  });

  return ({ puzzle, errors, view: { isPresenting, isEmbedded } }) => {
    shown = puzzle.disks;
    if (isOtherPuzzle(puzzle, errors.disks) && !errors.disks && disks.valueAsNumber !== shown)
      disks.valueAsNumber = shown;
    if (!isOtherView(isPresenting, isEmbedded)) return;
    present.ariaPressed = String(isPresenting);
    page.classList.toggle("presenting", isPresenting);
    page.classList.toggle("embedded", isEmbedded);
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  };
}
