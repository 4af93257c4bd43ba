// The bar above the board: the number of disks, Shuffle, the rules and Present.

import { changeDetector } from "../base/change-detector.js";
import { rulesInForce } from "../state/selectors.js";
import { within } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @param {Store["setSettings"]} setSettings
 * @param {number} maxDisks
 * @returns {Draw}
 */
export function mountSetup(element, loader, setSettings, maxDisks) {
  const find = within(element);
  const disks = find("#disks", HTMLInputElement);
  const present = find("#present");
  const rules = find("#rules", HTMLSelectElement);
  const pegs = find("#pegs", HTMLSelectElement);
  const isOtherPuzzle = changeDetector();
  const hasOtherLayout = changeDetector();
  const needsOptions = changeDetector();
  const page = document.documentElement;
  /** Whatever is typed during one visit to the Disks box is one undo step. */
  let focusCount = 0;
  let shownDisks = 0;

  disks.max = String(maxDisks);
  disks.onfocus = () => focusCount++;
  disks.oninput = () => {
    if (disks.value) loader.tower(disks.valueAsNumber, { undoGroup: `disks ${focusCount}` });
  };
  disks.onkeydown = ({ key }) => {
    if (key === "Enter") disks.blur();
  };
  find("#shuffle").onclick = () => loader.shuffle(disks.value ? disks.valueAsNumber : shownDisks);

  // Only the classic rules are solved on more than three pegs, so each menu may reset the other.
  rules.onchange = () => loader.setRules({ rules: rules.value, pegs: 3 });
  pegs.onchange = () => loader.setRules({ rules: "classic", pegs: Number(pegs.value) });

  // If the browser refuses full screen, the layout still fills the window.
  present.onclick = () => {
    const isPresenting = present.ariaPressed !== "true";
    setSettings({ isPresenting });
    if (isPresenting) page.requestFullscreen?.().catch(() => {});
  };
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setSettings({ isPresenting: false });
  });

  return (state) => {
    const { currentCase, errors, settings, strings } = state;
    const { isPresenting, isEmbedded } = settings;
    if (needsOptions(strings)) {
      rules.replaceChildren(
        ...Object.entries(strings.variants).map(([id, name]) => new Option(name, id)),
      );
      pegs.replaceChildren(
        ...[3, 4, 5, 6, 7, 8].map((count) => new Option(strings.pegCount(count), String(count))),
      );
    }
    const inForce = rulesInForce(state);
    if (rules.value !== inForce.rules) rules.value = inForce.rules;
    if (pegs.value !== String(inForce.pegs)) pegs.value = String(inForce.pegs);
    shownDisks = currentCase.disks;
    if (
      isOtherPuzzle(currentCase, errors.disks) &&
      !errors.disks &&
      disks.valueAsNumber !== shownDisks
    )
      disks.valueAsNumber = shownDisks;
    if (!hasOtherLayout(isPresenting, isEmbedded)) return;
    present.ariaPressed = String(isPresenting);
    page.classList.toggle("presenting", isPresenting);
    page.classList.toggle("embedded", isEmbedded);
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  };
}
