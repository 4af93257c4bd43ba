// Which steps the undo history keeps, and which one Undo goes to.

/** @import { Bookmark } from "#core" */
/** @import { Doc } from "../types.js" */

/** The oldest steps are forgotten past this many, or past this many bytes of their texts. */
const MAX_UNDO = { steps: 100, bytes: 256e6 };

/**
 * The newest steps that fit the limits. The very newest is kept, however large it is.
 * @param {Doc[]} past
 */
export function trimmed(past) {
  const texts = new Set();
  let bytes = 0;
  const tooOld = past.findLastIndex(({ input, lastValidInput, answer }, index) => {
    for (const text of [input.text, lastValidInput.text, answer]) {
      if (!texts.has(text)) bytes += text.bytes.length;
      texts.add(text);
    }
    return past.length - index > (bytes > MAX_UNDO.bytes ? 1 : MAX_UNDO.steps);
  });
  return past.slice(tooOld + 1);
}

/** How many moves into its game a bookmark is. A game is written as two letters a move. */
const movesShown = (/** @type {Bookmark} */ { moveIndex, moves = "" }) =>
  moveIndex ? Number(moveIndex.exact) : moves.length / 2;

/** @type {(one: Doc, other: Doc) => boolean} */
const hasSamePuzzle = ({ input, caseIndex }, other) =>
  caseIndex === other.caseIndex &&
  Object.entries(input).every(([key, value]) => value === Reflect.get(other.input, key));

/** @type {(one: Doc, other: Doc) => boolean} */
const hasSameAnswerAndModulus = (one, other) =>
  one.answer === other.answer && one.modulus === other.modulus;

/**
 * Whether `step` is the game that is on the board, at a move that the user has since stepped back
 * from.
 * @type {(step: Doc, current: Doc) => boolean}
 */
function isAhead(step, current) {
  const [then, now] = [step.bookmark, current.bookmark];
  if (!then?.moves || !now?.moves) return false;
  return (
    hasSamePuzzle(step, current) &&
    hasSameAnswerAndModulus(step, current) &&
    now.moves.length > then.moves.length &&
    now.moves.startsWith(then.moves) &&
    movesShown(then) >= movesShown(now)
  );
}

/**
 * A game that came by a link has no undo history, but its moves can still be taken back.
 * @param {Doc} doc
 * @returns {Doc | undefined}
 */
function withoutLastMove({ bookmark, ...doc }) {
  if (!bookmark?.moves) return undefined;
  const kept = Math.max(0, Math.min(bookmark.moves.length / 2, movesShown(bookmark)) - 1);
  const moves = bookmark.moves.slice(0, 2 * kept);
  return { ...doc, bookmark: { ...bookmark, moves, moveIndex: undefined } };
}

/**
 * `step`, as Undo or Redo opens it. A change of only the answer or the modulus leaves the board where
 * it is, unless the board shows the answer's moves.
 * @type {(step: Doc, current: Doc) => Doc}
 */
export function reopened(step, current) {
  const { bookmark, mode } = current;
  const showsAnswer = [bookmark, step.bookmark].some((one) => one?.source === "list");
  const staysPut =
    hasSamePuzzle(step, current) && !hasSameAnswerAndModulus(step, current) && !showsAnswer;
  return staysPut ? { ...step, bookmark, mode } : step;
}

/**
 * Where Undo goes, and the steps that then remain. In a game it takes back the last move on show,
 * so it never goes forwards.
 * @type {(past: Doc[], current: Doc) => { doc: Doc | undefined, past: Doc[] }}
 */
export function stepBefore(past, current) {
  const index = past.findLastIndex((step) => !isAhead(step, current));
  if (index < 0) return { doc: withoutLastMove(current), past: [] };
  return { doc: reopened(past[index], current), past: past.slice(0, index) };
}
