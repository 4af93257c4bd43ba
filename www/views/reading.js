// Which reading was used, the others that fit, and the case picker.

import { changes, make, setText, within } from "./kit/dom.js";

/** @import { Draw } from "../types.js" */
/** @import { Loader } from "../actions/loader.js" */

/**
 * @param {HTMLElement} card
 * @param {Loader} loader
 * @returns {Draw}
 */
export function mountReading(card, loader) {
  const find = within(card);
  const picker = find("#case", HTMLInputElement);
  const isNew = changes();
  picker.oninput = () =>
    picker.value && picker.validity.valid && loader.selectCase(picker.valueAsNumber - 1);

  // A number that is no case gives way to the one on show.
  let shownCase = "1";
  picker.onchange = () => (picker.value = shownCase);

  return ({ puzzle, input, source, errors, say, language }) => {
    const hasFailed = errors.some(
      ({ place, failure }) => place === "input" && failure !== puzzle.answerFailure,
    );
    const isStale = hasFailed || input.source !== source;
    if (!isNew(puzzle, isStale, language)) return;
    const others = (isStale ? [] : puzzle.alternatives).map((id) =>
      make("button", { className: "chip", onclick: () => loader.rereadAs(id) }, id),
    );
    find("#read-as").replaceChildren(
      make(
        "p",
        {},
        `${isStale ? say.stillShowing : say.readAs} `,
        make("strong", {}, puzzle.format),
        ` · ${say.diskCount(puzzle.disks)}${puzzle.format === "state" ? say.smallestFirst : ""} `,
      ),
      ...(others.length > 0
        ? [make("p", { className: "row" }, `${say.alsoFits} `, ...others)]
        : []),
      ...puzzle.notes.map((note) => make("p", { className: "note" }, note[language])),
    );
    find("#cases").hidden = puzzle.cases === 1;
    shownCase = String(puzzle.caseIndex + 1);
    Object.assign(picker, { max: puzzle.cases, value: shownCase });
    setText(find("#case-count"), say.ofCases(puzzle.cases));
  };
}
