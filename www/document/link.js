// The link format. Links made by any release must open in every later one.

import { DEFAULT_MODULUS, MAX_BLOCK_SIZE } from "../base/constants.js";
import { decode, textOf } from "../base/text.js";
import { BLANK, DEFAULT_VIEW, TABS, placeAt, spotAt } from "./defaults.js";

/** @import { Place, Spot } from "#core" */
/** @import { Frame, Reading, View, Work } from "../types.js" */

/** With this many disks a link has about 4,600 characters; servers and chats cut longer ones. */
const MOST_DISKS = 2000;
/** The most characters of a judge's input, and of any other value. */
const LONGEST = { input: 10_000, value: 4000 };

/** @param {Spot} spot */
const spelled = ({ exact, steps }) => (steps ? `${exact}${steps > 0 ? "+" : ""}${steps}` : exact);

/**
 * Keys that say where the board is. Release 1 knows only `m` and `at`.
 * @param {Frame} frame
 * @param {Place} place
 */
function placeKeys({ ask }, { author, departure, spot, origin, moves }) {
  const m = spelled(departure);
  if (author === "solver") return { m };
  const at = ask.letters("current", MOST_DISKS);
  const fits = moves && moves.length <= LONGEST.value && (origin?.length ?? 0) <= MOST_DISKS;
  return fits ? { m, at, origin, moves, step: spot && spelled(spot) } : at && { m, at };
}

/**
 * The `#…` that opens what a frame shows; empty if that is too large for one.
 * @param {Frame} frame
 * @param {Work} work
 */
export function linkTo(frame, { place, shown }) {
  const { ask, summary, puzzle, remainder, view } = frame;
  const [start, goal] = [ask.letters("start", MOST_DISKS), ask.letters("goal", MOST_DISKS)];
  const where = start && goal && place && placeKeys(frame, place);
  if (!where || Object.values(where).some((value) => (value?.length ?? 0) > LONGEST.value))
    return { hash: "", lacksQuestion: false };
  const isJudges = summary.format !== "state";
  const lacksQuestion = isJudges && shown.input.bytes.length > LONGEST.input;
  const question = isJudges &&
    !lacksQuestion && {
      format: summary.format,
      input: decode(shown.input.bytes),
      case: puzzle.index > 0 && puzzle.index + 1,
    };
  const keys = {
    // Release 1 would open the states under the classic rules, so it is told not to.
    v: puzzle.rules === "classic" && puzzle.pegs === 3 ? 1 : 2,
    start,
    goal,
    rules: puzzle.rules !== "classic" && puzzle.rules,
    pegs: puzzle.pegs > 3 && puzzle.pegs,
    ...where,
    ...question,
    tab: view.tab !== DEFAULT_VIEW.tab && view.tab,
    group: view.group > 1 && view.group,
    embed: view.isEmbedded && 1,
    // Last, since chats drop the punctuation that other values may end in.
    mod: remainder.modulus,
  };
  const pairs = Object.entries(keys).flatMap(([key, value]) =>
    value ? `${key}=${encodeURIComponent(value).replace(/%5E|%2B/g, decodeURIComponent)}` : [],
  );
  return { hash: `#${pairs.join("&")}`, lacksQuestion };
}

/**
 * The work at a place that is given by a link's keys.
 * @param {Reading} reading
 * @param {Record<string, string | undefined>} keys
 * @returns {Work}
 */
export function workAt(reading, { m, at, origin, moves, step, mod = DEFAULT_MODULUS, ...keys }) {
  const game = (moves || at) && {
    author: /** @type {const} */ ("hand"),
    origin: moves ? origin : at,
    moves,
    spot: step ? spotAt(step) : undefined,
  };
  return {
    ...BLANK,
    reading,
    shown: reading,
    caseIndex: Math.max(0, parseInt(keys.case ?? "") - 1 || 0),
    modulus: mod,
    place: m || game ? { ...placeAt(m ?? "0"), ...game } : null,
    mode: game ? "hand" : "watch",
  };
}

/**
 * @param {string} hash
 * @returns {{ work: Work, view: View } | "damaged" | "newer"}
 */
export function parseLink(hash) {
  // In `mod=1e9+7` the plus is a plus, not the space that forms make of it.
  const pairs = [...new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"))];
  /** @type {Record<string, string | undefined>} */
  const keys = Object.fromEntries(pairs.filter(([, value]) => value).reverse());
  const { v = "1", start, goal, format, input, tab = "", group = "" } = keys;
  if (v !== "1" && v !== "2") return Number(v) > 2 ? "newer" : "damaged";
  // Settings alone open the first puzzle.
  const isSettings = pairs.every(([key]) =>
    ["v", "rules", "pegs", "tab", "group", "embed"].includes(key),
  );
  if (!start && !input && !isSettings) return "damaged";
  // Rules outlast the text, so ones that the menus cannot show would spoil every later input.
  const { rules = BLANK.reading.rules, pegs = String(BLANK.reading.pegs) } = keys;
  if (!/^(classic [3-8]|(adjacent|cyclic) 3)$/.test(`${rules} ${pegs}`)) return "damaged";
  const states = goal ? `${start} -> ${goal}` : (start ?? decode(BLANK.reading.input.bytes));
  const reading = {
    ...BLANK.reading,
    input: textOf(input ?? states),
    pick: input ? format : "state",
    rules,
    pegs: Number(pegs),
  };
  const view = {
    ...DEFAULT_VIEW,
    tab: TABS.includes(tab) ? tab : DEFAULT_VIEW.tab,
    group: Math.min(Math.max(parseInt(group) || 1, 1), MAX_BLOCK_SIZE),
    isEmbedded: keys.embed === "1",
  };
  return { work: workAt(reading, keys), view };
}
