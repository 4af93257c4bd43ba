// A window of disks for a table, which can go to any disk.

import { make, setText } from "./dom.js";

/** @import { Frame } from "../../types.js" */

const ROWS = 16;

/**
 * Returns a function that shows the pager for a frame and gives the window's disks. The window
 * turns by itself to keep a `followed` disk in sight.
 * @param {HTMLElement} element
 * @param {{ opening: "largest" | "smallest", wholeUpTo: number }} habits which disks a new puzzle
 *   shows first, and how many disks are shown without paging
 * @param {() => void} onTurn
 */
export function mountPager(element, { opening, wholeUpTo }, onTurn) {
  let disks = 0;
  let highest = 0;

  /** @param {number} disk */
  function turnTo(disk) {
    highest = Math.min(disks, Math.max(ROWS, disk));
    onTurn();
  }

  const range = make("span", { className: "aside" });
  const larger = make("button", { onclick: () => turnTo(highest + ROWS) });
  const smaller = make("button", { onclick: () => turnTo(highest - ROWS) });
  const caption = make("span", {});
  const box = make("input", { type: "number", min: "1" });
  box.addEventListener("input", () => box.value && turnTo(Math.round(box.valueAsNumber)));
  element.append(range, larger, smaller, make("label", { className: "field" }, caption, box));

  /** @type {(frame: Frame, followed?: number) => { lowest: number, highest: number }} */
  return ({ puzzle, say }, followed) => {
    if (disks !== puzzle.disks) {
      disks = puzzle.disks;
      highest = opening === "largest" || disks <= wholeUpTo ? disks : ROWS;
      Object.assign(box, { max: disks, value: "" });
    }
    element.hidden = disks <= wholeUpTo || puzzle.pegs > 3;
    if (followed && disks > wholeUpTo && (followed > highest || followed <= highest - ROWS))
      highest = Math.max(ROWS, followed);
    const lowest = disks <= wholeUpTo ? 1 : highest - ROWS + 1;
    setText(range, say.window(highest, lowest, disks));
    setText(larger, `↑ ${say.larger}`);
    setText(smaller, `↓ ${say.smaller}`);
    setText(caption, say.goToDisk);
    larger.ariaDisabled = String(highest === disks);
    smaller.ariaDisabled = String(lowest === 1);
    return { lowest, highest };
  };
}
