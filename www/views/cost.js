// The cost, disk by disk.

import { changeDetector } from "../base/change-detector.js";
import { pegLetter } from "../i18n/notation.js";
import { tableModulus } from "../state/selectors.js";
import { make, thenShowBoard, withPowers, within } from "./shared/dom.js";
import { mountPager } from "./shared/pager.js";

/** @import { CostRow, CostTable } from "#core" */
/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Draw, State } from "../types.js" */

/** If the window does not reach disk 1, the sum shows at most this many terms. */
const MAX_TERMS = 4;

/**
 * `47 = 32 + 8 + 4 + 2 + 1`, with `…` for the disks outside the window and the smaller powers.
 * @param {State} state
 * @param {CostRow[]} rows
 */
function equation({ currentCase }, rows) {
  const terms = rows.map((row) => row.adds).filter((adds) => adds !== "0");
  if (rows.at(-1)?.disk !== 1) terms.splice(MAX_TERMS, Infinity, "…");
  if (rows[0].disk < currentCase.disks) terms.unshift("…");
  return [
    make("strong", {}, currentCase.shortTotal),
    ...withPowers(` = ${terms.join(" + ") || "0"}`),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountCost(panel, jumper) {
  const inPanel = within(panel);
  const showPager = mountPager(inPanel(".pager"), { startsAt: "largest", maxUnpaged: 20 }, () =>
    draw(state),
  );
  const hasChanged = changeDetector();
  /** @type {State} */
  let state;

  /**
   * @param {CostRow} row
   * @param {boolean} hasStages
   */
  function tableRow(row, hasStages) {
    const { strings } = state;
    const moves = row.from !== row.to;
    const disk = make(moves ? "button" : "span", { className: "disk" }, String(row.disk));
    const stage = hasStages
      ? [make("span", { className: "aside" }, ` ${strings.stages[row.stage]}`)]
      : [];
    const line = make(
      "tr",
      { className: moves ? "moves" : "idle" },
      make("td", {}, disk, ...stage),
      make("td", {}, pegLetter(row.from)),
      make("td", {}, moves ? pegLetter(row.to) : strings.stays),
      make("td", { className: "number" }, ...withPowers(row.adds)),
      make("td", { className: "number" }, row.running),
    );
    if (!moves) return line;
    disk.setAttribute("aria-label", strings.seeDiskMove(row.disk));
    line.onclick = thenShowBoard(() => jumper.jumpToRow(row));
    return line;
  }

  /** @type {(sum: (Node | string)[], story: string, headings: string[], rows: Node[]) => void} */
  function show(sum, story, headings, rows) {
    const heading = (/** @type {string} */ text, /** @type {number} */ column) =>
      make("th", { className: column > 2 ? "number" : "" }, text);
    panel.classList.toggle("empty", rows.length === 0);
    inPanel("#equation").replaceChildren(...sum);
    inPanel("#cost-story").replaceChildren(...withPowers(story));
    inPanel("thead tr").replaceChildren(...headings.map(heading));
    inPanel("tbody").replaceChildren(...rows);
  }

  /** @param {CostTable} [table] */
  function showCostTable(table) {
    const { currentCase, strings } = state;
    if (!table) return show([], strings.searched, [], []);
    const { story, headings } = strings.costTables[currentCase.rules];
    const cell = (/** @type {string} */ text, /** @type {number} */ column) =>
      make("td", { className: column > 2 ? "number" : "" }, ...withPowers(text));
    const rows = table.rows.map((cells) => make("tr", {}, ...cells.map(cell)));
    const terms = table.rows.map((cells) => cells[3]).filter((adds) => adds !== "0");
    const isShort = currentCase.pegs > 3 ? rows.length <= 8 : currentCase.disks <= 8;
    const sum = isShort ? ` = ${terms.join(" + ").replaceAll("+ −", "− ") || "0"}` : "";
    const total = [make("strong", {}, currentCase.shortTotal), ...withPowers(sum)];
    return show(total, story(currentCase.disks, currentCase.pegs, table.split), headings, rows);
  }

  /** @type {Draw} */
  function draw(next) {
    state = next;
    if (state.settings.tab !== panel.id) return;
    const { core, puzzleKey, strings } = state;
    const modulus = tableModulus(state);
    const { lowest, highest } = showPager(state);
    if (!hasChanged(puzzleKey, modulus, strings, highest)) return;
    const rows = core.breakdown(lowest, highest, modulus);
    if (!rows) return showCostTable(core.costTable(lowest, highest));
    const hasStages = rows.some((row) => row.stage !== rows[0].stage);
    const story = hasStages
      ? strings.twoWayStory
      : rows[0].stage === "scatter"
        ? strings.fromTowerStory
        : strings.costStory;
    const isOn = rows.every((row) => row.stage === "gather") ? strings.isOn : strings.isThenOn;
    const headings = [strings.disk, isOn, strings.mustGo, strings.adds, strings.running(modulus)];
    return show(
      equation(state, rows),
      story,
      headings,
      rows.map((row) => tableRow(row, hasStages)),
    );
  }
  return draw;
}
