// Everything that follows from the user's work: the open puzzle, its results, and the board's place.

import { changeDetector } from "../base/change-detector.js";
import { failureOf, openText, returnTo, unpack } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { blobOf, isBlank } from "../base/text.js";
import { pageFailure } from "../i18n/index.js";
import { DEFAULT_DOC } from "./defaults.js";
import { derived } from "./memo.js";

/** @import { Opened, Place, Prepared, Remainder, Verdict } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Input, Doc } from "../types.js" */

/** A longer answer is checked in a worker. */
const QUICK_ANSWER_BYTES = 50_000;

/**
 * With millions of disks, unpacking and the first draw are too long for one frame together.
 * @param {{ serialized: Uint8Array, summary: Opened["summary"] }} result
 */
async function unpacked({ serialized, summary }) {
  const puzzle = unpack(serialized);
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { puzzle, summary };
}

/** @param {Input} input */
const keyOf = ({ text, format, formatOverride, rules, pegs }) => [
  text.bytes,
  format,
  formatOverride,
  rules,
  pegs,
];

/** @type {(one: Input, other: Input) => boolean} */
const isSame = (one, other) => keyOf(one).every((part, index) => part === keyOf(other)[index]);

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createResults(store, jobs) {
  const again = () => show(store.state.doc, false);
  /** @type {Record<"input" | "lastValidInput", ReturnType<typeof derived<Opened>>>} */
  const openings = {
    input: derived(again, () => jobs.cancel("reading")),
    lastValidInput: derived(again, () => jobs.cancel("shown")),
  };
  /** @type {ReturnType<typeof derived<Verdict | undefined>>} */
  const checking = derived(again, () => jobs.cancel("check"));
  /** @type {ReturnType<typeof derived<Remainder>>} */
  const dividing = derived(again, () => {});
  /** @type {ReturnType<typeof derived<Prepared>>} */
  const preparing = derived(again, () => jobs.cancel("place"));
  const [isOtherCase, isOtherCheck] = [changeDetector(), changeDetector()];
  /** What the core has open. @type {Input} */
  let opened;
  /** Whether the core stands at the work's place, or has moved on from there. */
  let isPlaced = false;

  /**
   * At once if that is quick, and otherwise by way of a worker.
   * @param {Input} input
   * @param {keyof typeof openings} task
   */
  const opening = ({ text, ...how }, task) =>
    openText(text.bytes, how) ??
    store.waitFor(
      jobs.run(task === "input" ? "reading" : "shown", blobOf(text.bytes), how).then(unpacked),
    );

  /** @type {(input: Input, result: Opened) => void} */
  function adopt(input, { puzzle, summary }) {
    store.state.core?.free();
    store.update({ core: puzzle, summary });
    [opened, isPlaced] = [input, false];
  }

  /**
   * Opens one of the work's two readings, unless it fails or takes time.
   * @param {Doc} doc
   * @param {keyof typeof openings} which
   */
  function open(doc, which) {
    const [input, result] = [doc[which], openings[which]];
    if (opened && isSame(opened, input)) return void result.forget();
    const { value, failure } = result.get(keyOf(input), () => opening(input, which));
    if (!value) return failure;
    result.forget();
    return void adopt(input, value);
  }

  /**
   * Opens the text in the box, or else the last one that could be read.
   * @param {Doc} doc
   * @param {boolean} shouldSeek
   * @returns {Doc}
   */
  function read(doc, shouldSeek) {
    if (!shouldSeek && !isSame(doc.input, doc.lastValidInput))
      doc = { ...doc, bookmark: bookmark() };
    const before = store.state.summary?.fingerprint;
    const refusal = open(doc, "input");
    const isStale = !opened || !isSame(opened, doc.input);
    if (!isStale && !isSame(doc.lastValidInput, opened)) {
      // A text that asks the same question as before, with a space added, keeps the place.
      const isKept = store.state.summary.fingerprint === before && doc.bookmark !== null;
      doc = { ...doc, lastValidInput: opened, ...(isKept ? {} : { caseIndex: 0, bookmark: null }) };
    }
    // A reading that was cancelled is still the one that the place belongs to.
    const isLost =
      (isSame(doc.lastValidInput, doc.input) ? refusal : refusal && open(doc, "lastValidInput")) &&
      refusal !== CANCELLED;
    if (isLost)
      doc = { ...doc, lastValidInput: DEFAULT_DOC.lastValidInput, caseIndex: 0, bookmark: null };
    if (isLost || !opened)
      adopt(
        DEFAULT_DOC.lastValidInput,
        /** @type {Opened} */ (opening(DEFAULT_DOC.lastValidInput, "lastValidInput")),
      );
    // An emptied box is on its way to other text, and needs no scolding.
    const boardWarning = isStale ? refusal : store.state.summary.answerFailure;
    store.setError("input", isBlank(doc.input.text) ? undefined : boardWarning);
    store.update({ isStale });
    return doc;
  }

  /** @param {Doc} doc */
  function divide(doc) {
    const { core, puzzleKey } = store.state;
    const { value, failure } = dividing.get([puzzleKey, doc.modulus], () =>
      core.remainder(doc.modulus),
    );
    store.setError("modulus", failure);
    store.update({ remainder: value ?? core.remainder(doc.lastValidModulus) });
    return value ? { ...doc, lastValidModulus: doc.modulus } : doc;
  }

  /**
   * Says whether the verdict is in.
   * @param {Doc} doc
   */
  function check({ answer }) {
    const { core, summary, currentCase, puzzleKey, playhead } = store.state;
    const outcome = checking.get([puzzleKey, answer.bytes], () => {
      if (isBlank(answer)) return undefined;
      const isQuick = !summary.isHeavy && answer.bytes.length <= QUICK_ANSWER_BYTES;
      return isQuick
        ? core.check(answer.bytes)
        : jobs.run("check", core.pack(), currentCase.index, blobOf(answer.bytes));
    });
    if (!isOtherCheck(outcome)) return Object.keys(outcome).length > 0;
    store.update({ check: { verdict: outcome.value, failure: outcome.failure } });
    if (isPlaced && playhead.author === "list") {
      core.rewind();
      arrive();
    }
    return Object.keys(outcome).length > 0;
  }

  function arrive() {
    store.update({ isPlaying: false });
    store.showPlayhead();
  }

  /**
   * Says whether the board is at `place`, or must wait for a worker.
   * @param {Place} bookmark
   */
  function reach(bookmark) {
    const { core, currentCase, puzzleKey, check } = store.state;
    if (returnTo(core, bookmark, check.verdict?.moves)) return true;
    const { value, failure } = preparing.get([puzzleKey, bookmark.departure], () =>
      jobs.run("place", bookmark.departure, core.exactLength(), currentCase.rules),
    );
    if (failure === CANCELLED) return true;
    if (failure) throw failure;
    if (!value) return false;
    core.importCache(value.knowledge);
    return returnTo(
      core,
      { ...bookmark, departure: { ...bookmark.departure, exact: value.exact } },
      check.verdict?.moves,
    );
  }

  /** @param {Doc} doc */
  function takePlace({ bookmark, mode }) {
    const { core } = store.state;
    try {
      if (!bookmark) core.rewind();
      else if (!reach(bookmark)) return;
    } catch (thrown) {
      store.setError(
        "link",
        pageFailure((strings) => strings.damagedLink, failureOf(thrown)),
      );
    }
    // An end is edited where the solution has it, so the board always shows the current state.
    if (mode === "start" || mode === "goal")
      core.scrub(mode === "goal" ? core.position().ticks : 0);
    preparing.forget();
    isPlaced = true;
  }

  /**
   * @param {Doc} doc
   * @param {boolean} shouldSeek whether the board must go to the work's place
   */
  function show(doc, shouldSeek) {
    if (shouldSeek) isPlaced = false;
    doc = read(doc, shouldSeek);
    const { core, summary } = store.state;
    if (isOtherCase(core, doc.caseIndex)) {
      const currentCase = core.selectCase(doc.caseIndex);
      store.update({ currentCase, puzzleKey: `${summary.fingerprint} ${currentCase.index}` });
    }
    doc = divide(doc);
    const isChecked = check(doc);
    if (!isPlaced) {
      if (isSame(opened, doc.lastValidInput) && (isChecked || doc.bookmark?.author !== "list"))
        takePlace(doc);
      arrive();
    }
    store.update({ doc });
  }

  /** Where the board is, or where it is still to go. */
  const bookmark = () => (isPlaced ? store.state.core.place() : store.state.doc.bookmark);

  return { show, bookmark };
}
