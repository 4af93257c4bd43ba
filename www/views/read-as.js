// Which reading was used, the others that fit, and the case picker.

import { changes } from "../base/change-detector.js";
import { make, setText, within } from "./shared/dom.js";

/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */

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

  /** @type {(id: string, label?: string) => HTMLElement} */
  const offer = (id, label = id) =>
    make("button", { className: "chip", onclick: () => loader.rereadAs(id) }, label);

  return ({ summary, puzzle, isStale, say, language }) => {
    if (!isNew(summary, puzzle, isStale, language)) return;
    const { format, towerMeant, alternatives, notes, cases } = summary;
    const others = alternatives
      .filter((id) => !(towerMeant && id === "tower"))
      .map((id) => offer(id));
    const offers = [
      towerMeant &&
        make("p", { className: "question" }, offer("tower", say.towerMeant(towerMeant))),
      others.length > 0 && make("p", { className: "row" }, `${say.alsoFits} `, ...others),
    ];
    find("#read-as").replaceChildren(
      make(
        "p",
        {},
        `${isStale ? say.stillShowing : say.readAs} `,
        make("strong", {}, format),
        ` · ${say.diskCount(puzzle.disks)}${format === "state" ? say.smallestFirst : ""} `,
      ),
      ...offers.flatMap((line) => (line && !isStale ? line : [])),
      ...notes.map((note) => make("p", { className: "note" }, note[language])),
    );
    find("#cases").hidden = cases === 1;
    shownCase = String(puzzle.index + 1);
    Object.assign(picker, { max: cases, value: shownCase });
    setText(find("#case-count"), say.ofCases(cases));
  };
}
