// Everything that follows from the user's work: the open puzzle, its results, and the board's place.

import { changes } from "../base/change-detector.js";
import { failureOf, learn, openText, returnTo, unpack } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { blobOf, isBlank } from "../base/text.js";
import { failure } from "../i18n/index.js";
import { BLANK } from "./defaults.js";
import { derived } from "./memo.js";

/** @import { Opened, Place, Prepared, Remainder, Verdict } from "#core" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Reading, Work } from "../types.js" */

/** A longer answer is checked in a worker. */
const QUICK_ANSWER_BYTES = 50_000;

/**
 * With millions of disks, unpacking and the first draw are too long for one frame together.
 * @param {{ parcel: Uint8Array, summary: Opened["summary"] }} result
 */
async function unpacked({ parcel, summary }) {
  const puzzle = unpack(parcel);
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { puzzle, summary };
}

/** @param {Reading} reading */
const keyOf = ({ input, format, pick, rules, pegs }) => [input.bytes, format, pick, rules, pegs];

/** @type {(one: Reading, other: Reading) => boolean} */
const isSame = (one, other) => keyOf(one).every((part, index) => part === keyOf(other)[index]);

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createResults(store, jobs) {
  const again = () => show(store.frame.work, false);
  /** @type {Record<"reading" | "shown", ReturnType<typeof derived<Opened>>>} */
  const openings = {
    reading: derived(again, () => jobs.cancel("reading")),
    shown: derived(again, () => jobs.cancel("shown")),
  };
  /** @type {ReturnType<typeof derived<Verdict | undefined>>} */
  const checking = derived(again, () => jobs.cancel("check"));
  /** @type {ReturnType<typeof derived<Remainder>>} */
  const dividing = derived(again, () => {});
  /** @type {ReturnType<typeof derived<Prepared>>} */
  const preparing = derived(again, () => jobs.cancel("place"));
  const [isOtherCase, isOtherCheck] = [changes(), changes()];
  /** What the core has open. @type {Reading} */
  let opened;
  /** Whether the core stands at the work's place, or has moved on from there. */
  let isPlaced = false;

  /**
   * At once if that is quick, and otherwise by way of a worker.
   * @param {Reading} reading
   * @param {keyof typeof openings} task
   */
  const opening = ({ input, ...how }, task) =>
    openText(input.bytes, how) ??
    store.waitFor(jobs.run(task, blobOf(input.bytes), how).then(unpacked));

  /** @type {(reading: Reading, result: Opened) => void} */
  function adopt(reading, { puzzle, summary }) {
    store.frame.ask?.free();
    store.update({ ask: puzzle, summary });
    [opened, isPlaced] = [reading, false];
  }

  /**
   * Opens one of the work's two readings, unless it fails or takes time.
   * @param {Work} work
   * @param {keyof typeof openings} which
   */
  function open(work, which) {
    const [reading, result] = [work[which], openings[which]];
    if (opened && isSame(opened, reading)) return void result.forget();
    const { value, failure } = result.get(keyOf(reading), () => opening(reading, which));
    if (!value) return failure;
    result.forget();
    return void adopt(reading, value);
  }

  /**
   * Opens the text in the box, or else the last one that could be read.
   * @param {Work} work
   * @param {boolean} isElsewhere
   * @returns {Work}
   */
  function read(work, isElsewhere) {
    if (!isElsewhere && !isSame(work.reading, work.shown)) work = { ...work, place: place() };
    const before = store.frame.summary?.fingerprint;
    const refusal = open(work, "reading");
    const isStale = !opened || !isSame(opened, work.reading);
    if (!isStale && !isSame(work.shown, opened)) {
      // A text that asks the same question as before, with a space added, keeps the place.
      const isKept = store.frame.summary.fingerprint === before && work.place !== null;
      work = { ...work, shown: opened, ...(isKept ? {} : { caseIndex: 0, place: null }) };
    }
    // A reading that was cancelled is still the one that the place belongs to.
    const isLost =
      (isSame(work.shown, work.reading) ? refusal : refusal && open(work, "shown")) &&
      refusal !== CANCELLED;
    if (isLost) work = { ...work, shown: BLANK.shown, caseIndex: 0, place: null };
    if (isLost || !opened)
      adopt(BLANK.shown, /** @type {Opened} */ (opening(BLANK.shown, "shown")));
    // An emptied box is on its way to other text, and needs no scolding.
    const complaint = isStale ? refusal : store.frame.summary.answerFailure;
    store.setError("input", isBlank(work.reading.input) ? undefined : complaint);
    store.update({ isStale });
    return work;
  }

  /** @param {Work} work */
  function divide(work) {
    const { ask, subject } = store.frame;
    const { value, failure } = dividing.get([subject, work.modulus], () =>
      ask.remainder(work.modulus),
    );
    store.setError("modulus", failure);
    store.update({ remainder: value ?? ask.remainder(work.goodModulus) });
    return value ? { ...work, goodModulus: work.modulus } : work;
  }

  /**
   * Says whether the verdict is in.
   * @param {Work} work
   */
  function check({ answer }) {
    const { ask, summary, puzzle, subject, position } = store.frame;
    const outcome = checking.get([subject, answer.bytes], () => {
      if (isBlank(answer)) return undefined;
      const isQuick = !summary.isHeavy && answer.bytes.length <= QUICK_ANSWER_BYTES;
      return isQuick
        ? ask.check(answer.bytes)
        : jobs.run("check", ask.pack(), puzzle.index, blobOf(answer.bytes));
    });
    if (!isOtherCheck(outcome)) return Object.keys(outcome).length > 0;
    store.update({ check: { verdict: outcome.value, failure: outcome.failure } });
    if (isPlaced && position.author === "list") {
      ask.rewind();
      arrive();
    }
    return Object.keys(outcome).length > 0;
  }

  function arrive() {
    store.update({ playing: false });
    store.showPosition();
  }

  /**
   * Says whether the board is at `place`, or must wait for a worker.
   * @param {Place} place
   */
  function reach(place) {
    const { ask, puzzle, subject, check } = store.frame;
    if (returnTo(ask, place, check.verdict?.moves)) return true;
    const { value, failure } = preparing.get([subject, place.departure], () =>
      jobs.run("place", place.departure, ask.exactLength(), puzzle.rules),
    );
    if (failure === CANCELLED) return true;
    if (failure) throw failure;
    if (!value) return false;
    ask.importCache(value.knowledge);
    return returnTo(
      ask,
      { ...place, departure: { ...place.departure, exact: value.exact } },
      check.verdict?.moves,
    );
  }

  /** @param {Work} work */
  function takePlace({ place, mode }) {
    const { ask } = store.frame;
    try {
      if (!place) ask.rewind();
      else if (!reach(place)) return;
    } catch (thrown) {
      store.setError(
        "link",
        failure((say) => say.damagedLink, failureOf(thrown)),
      );
    }
    // An end is edited where the solution has it, so the board always shows the current state.
    if (mode === "start" || mode === "goal") ask.scrub(mode === "goal" ? ask.position().ticks : 0);
    preparing.forget();
    isPlaced = true;
  }

  /**
   * @param {Work} work
   * @param {boolean} isElsewhere whether the board must go to the work's place
   */
  function show(work, isElsewhere) {
    if (isElsewhere) isPlaced = false;
    work = read(work, isElsewhere);
    const { ask, summary } = store.frame;
    if (isOtherCase(ask, work.caseIndex)) {
      const puzzle = ask.selectCase(work.caseIndex);
      store.update({ puzzle, subject: `${summary.fingerprint} ${puzzle.index}` });
    }
    work = divide(work);
    const isChecked = check(work);
    if (!isPlaced) {
      if (isSame(opened, work.shown) && (isChecked || work.place?.author !== "list"))
        takePlace(work);
      arrive();
    }
    store.update({ work });
  }

  /** Where the board is, or where it is still to go. */
  const place = () => (isPlaced ? store.frame.ask.place() : store.frame.work.place);

  return { show, place };
}
