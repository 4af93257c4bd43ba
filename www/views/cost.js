// The cost, disk by disk.

import { loopModulus } from "../state/selectors.js";
import { letter } from "../i18n/notation.js";
import { changes } from "../base/change-detector.js";
import { make, onTheBoard, withPowers, within } from "./shared/dom.js";
import { mountPager } from "./shared/pager.js";

/** @import { CostRow, Shares } from "#core" */
/** @import { Draw, Frame } from "../types.js" */
/** @import { Jumper } from "../actions/jumper.js" */

/** A sum that is cut anyway shows its pattern in this many terms. */
const MOST_TERMS = 4;

/**
 * `47 = 32 + 8 + 4 + 2 + 1`, with `…` for the disks outside the window and the smaller powers.
 * @param {Frame} frame
 * @param {CostRow[]} rows
 */
function equation({ puzzle }, rows) {
  const terms = rows.map((row) => row.adds).filter((adds) => adds !== "0");
  if (rows.at(-1)?.disk !== 1) terms.splice(MOST_TERMS, Infinity, "…");
  if (rows[0].disk < puzzle.disks) terms.unshift("…");
  return [make("strong", {}, puzzle.totalBrief), ...withPowers(` = ${terms.join(" + ") || "0"}`)];
}

/**
 * @param {HTMLElement} panel
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountCost(panel, jumper) {
  const inPanel = within(panel);
  const showPager = mountPager(inPanel(".pager"), { opening: "largest", wholeUpTo: 20 }, () =>
    draw(frame),
  );
  const isNew = changes();
  /** @type {Frame} */
  let frame;

  /**
   * @param {CostRow} row
   * @param {boolean} hasStages
   */
  function tableRow(row, hasStages) {
    const { say } = frame;
    const moves = row.from !== row.to;
    const disk = make(moves ? "button" : "span", { className: "disk" }, String(row.disk));
    const stage = hasStages
      ? [make("span", { className: "aside" }, ` ${say.stages[row.stage]}`)]
      : [];
    const line = make(
      "tr",
      { className: moves ? "moves" : "idle" },
      make("td", {}, disk, ...stage),
      make("td", {}, letter(row.from)),
      make("td", {}, moves ? letter(row.to) : say.stays),
      make("td", { className: "number" }, ...withPowers(row.adds)),
      make("td", { className: "number" }, row.running),
    );
    if (!moves) return line;
    disk.setAttribute("aria-label", say.seeDiskMove(row.disk));
    line.onclick = onTheBoard(() => jumper.jumpToRow(row));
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

  /** @param {Shares} [shares] */
  function showShares(shares) {
    const { puzzle, say } = frame;
    if (!shares) return show([], say.searched, [], []);
    const { story, headings } = say.shares[puzzle.rules];
    const cell = (/** @type {string} */ text, /** @type {number} */ column) =>
      make("td", { className: column > 2 ? "number" : "" }, ...withPowers(text));
    const rows = shares.rows.map((cells) => make("tr", {}, ...cells.map(cell)));
    const terms = shares.rows.map((cells) => cells[3]).filter((adds) => adds !== "0");
    const isWhole = puzzle.pegs > 3 ? rows.length <= 8 : puzzle.disks <= 8;
    const sum = isWhole ? ` = ${terms.join(" + ").replaceAll("+ −", "− ") || "0"}` : "";
    const total = [make("strong", {}, puzzle.totalBrief), ...withPowers(sum)];
    return show(total, story(puzzle.disks, puzzle.pegs, shares.split), headings, rows);
  }

  /** @type {Draw} */
  function draw(next) {
    frame = next;
    if (frame.view.tab !== panel.id) return;
    const [{ ask, subject, say }, modulus] = [frame, loopModulus(frame)];
    const { lowest, highest } = showPager(frame);
    if (!isNew(subject, modulus, say, highest)) return;
    const rows = ask.breakdown(lowest, highest, modulus)?.rows;
    if (!rows) return showShares(frame.ask.shares(lowest, highest));
    const hasStages = rows.some((row) => row.stage !== rows[0].stage);
    const story = hasStages
      ? say.twoWayStory
      : rows[0].stage === "scatter"
        ? say.fromTowerStory
        : say.costStory;
    const isOn = rows.every((row) => row.stage === "gather") ? say.isOn : say.isThenOn;
    const headings = [say.disk, isOn, say.mustGo, say.adds, say.running(modulus)];
    return show(
      equation(frame, rows),
      story,
      headings,
      rows.map((row) => tableRow(row, hasStages)),
    );
  }
  return draw;
}
