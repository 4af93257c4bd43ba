// The Disks box and Shuffle.

import { changeDetector } from "../base/change-detector.js";
import { within } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @param {number} maxDisks
 * @returns {Draw}
 */
export function mountSetup(element, loader, maxDisks) {
  const box = within(element)("#disks", HTMLInputElement);
  const isOtherPuzzle = changeDetector();
  /** Whatever is typed during one visit to the box is one undo step. */
  let isContinuation = false;
  /** The number on the board, or the one that is being solved for it. */
  let disks = 0;

  box.max = String(maxDisks);
  box.oninput = () => {
    if (!box.value) return;
    if (loader.tower(box.valueAsNumber, { undoGroup: "disks", isContinuation })) {
      disks = box.valueAsNumber;
      isContinuation = true;
    }
  };
  box.onkeydown = ({ key }) => {
    if (key === "Enter") box.blur();
  };
  // A number that was refused stays only while it is being corrected.
  box.onblur = () => {
    isContinuation = false;
    box.valueAsNumber = disks;
  };
  within(element)("#shuffle").onclick = () => loader.shuffle(disks);

  return ({ currentCase, inputState }) => {
    // The board has the earlier puzzle while a new one is solved, except on the first draw.
    if (!isOtherPuzzle(currentCase, inputState) || (inputState === "loading" && disks > 0)) return;
    disks = currentCase.disks;
    if (box.valueAsNumber !== disks) box.valueAsNumber = disks;
  };
}
