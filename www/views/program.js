// The program's text, with the line that is running.

import { changeDetector } from "../base/change-detector.js";
import { keepInView, make } from "./shared/dom.js";

/** @import { Recursion } from "#core" */
/** @import { State } from "../types.js" */

/**
 * Scrolls to a line, and to as much of its routine as fits.
 * @type {(program: HTMLElement, index: number) => void}
 */
function showRoutine(program, index) {
  const lines = [...program.children];
  const heading = lines.findLastIndex((line, at) => at <= index && line.matches(".heading"));
  const next = lines.findIndex((line, at) => at > index && line.matches(".heading"));
  const last = (next < 0 ? lines.length : next) - 1;
  for (const at of [last, heading, index]) keepInView(program, lines[at]);
}

/**
 * @param {HTMLElement} element
 * @returns {(recursion: Recursion, state: State) => void}
 */
export function mountProgram(element) {
  const needsText = changeDetector();
  const hasOtherLines = changeDetector();

  return ({ lit, waiting }, { core, puzzleKey, strings }) => {
    if (needsText(puzzleKey, strings)) {
      const lines = core.listing().map(({ code, remark }) => {
        const line = make("code", {}, code);
        if (remark) line.append(make("small", {}, `  # ${strings.remarks[remark]}`));
        line.append("\n");
        line.classList.toggle("heading", !code.startsWith(" "));
        return line;
      });
      element.replaceChildren(...lines);
    }
    if (!hasOtherLines(puzzleKey, strings, lit, waiting)) return;
    [...element.children].forEach((line, index) => {
      line.classList.toggle("lit", index === lit);
      line.classList.toggle("waits", index === waiting);
      line.ariaCurrent = index === lit ? "step" : null;
    });
    showRoutine(element, lit ?? 0);
  };
}
