// The front door: a number of disks, Shuffle and the rules; and Present.

import { changes } from "../base/change-detector.js";
import { within } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Store } from "../state/store.js" */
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
  const [rules, pegs] = ["#rules", "#pegs"].map((id) => find(id, HTMLSelectElement));
  const [isOtherPuzzle, isOtherView, needsOptions] = [changes(), changes(), changes()];
  const page = document.documentElement;
  /** The digits of one number are undone together. */
  let entry = 0;
  let shown = 0;

  disks.max = String(maxDisks);
  disks.onfocus = () => entry++;
  disks.oninput = () => disks.value && loader.tower(disks.valueAsNumber, { run: `disks ${entry}` });
  disks.onkeydown = ({ key }) => void (key === "Enter" && disks.blur());
  find("#shuffle").onclick = () => loader.shuffle(disks.value ? disks.valueAsNumber : shown);

  // Only the classic rules are solved on more than three pegs, so each menu may reset the other.
  rules.onchange = () => loader.setRules({ rules: rules.value, pegs: 3 });
  pegs.onchange = () => loader.setRules({ rules: "classic", pegs: Number(pegs.value) });

  // Where the browser refuses the whole screen, the window's own is filled all the same.
  present.onclick = () => {
    const isPresenting = present.ariaPressed !== "true";
    setView({ isPresenting });
    if (isPresenting) page.requestFullscreen?.().catch(() => {});
  };
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setView({ isPresenting: false });
  });

  return ({ puzzle, work, isStale, errors, view: { isPresenting, isEmbedded }, say }) => {
    if (needsOptions(say)) {
      rules.replaceChildren(
        ...Object.entries(say.variants).map(([id, name]) => new Option(name, id)),
      );
      pegs.replaceChildren(
        ...[3, 4, 5, 6, 7, 8].map((count) => new Option(say.pegCount(count), String(count))),
      );
    }
    const inForce = isStale ? work.reading : puzzle;
    if (rules.value !== inForce.rules) rules.value = inForce.rules;
    if (pegs.value !== String(inForce.pegs)) pegs.value = String(inForce.pegs);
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
