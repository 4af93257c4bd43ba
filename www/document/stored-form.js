// The names that browsers hold for saved work and history entries, and their mapping to the names
// in code. A stored name never changes, since users' tabs hold what earlier releases wrote. A new
// field needs a default here, for work that was stored without it.

/** @import { Bookmark, MoveIndex } from "#core" */
/** @import { Doc, Input, Settings, Text, UndoHistory } from "../types.js" */

/**
 * Saved work, version 2.
 * @typedef {{ label: string, exact: string, steps: number }} StoredSpot
 * @typedef {{ author: "solver" | "hand" | "list", departure: StoredSpot, spot?: StoredSpot,
 *   origin?: string, moves?: string, events?: number }} StoredPlace
 * @typedef {{ input: Text, format: string, pick?: string, rules: string, pegs: number }} StoredReading
 * @typedef {{ reading: StoredReading, shown: StoredReading, caseIndex: number, modulus: string,
 *   goodModulus: string, place: StoredPlace | null, mode: "watch" | "hand" | "start" | "goal",
 *   answer: Text }} StoredWork
 * @typedef {{ work: StoredWork, past: StoredWork[], future: StoredWork[] }} StoredChain
 * @typedef {{ tab: string, rate: number, group: number, isPresenting: boolean,
 *   isEmbedded: boolean }} StoredView
 */

/**
 * The state of a browser history entry. Version 2 names saved work; version 1 held the work itself.
 * @typedef {{ v: 2, id: string }
 *   | { v: 1, hash: string, text: string, format: string, caseIndex: number, m?: string,
 *       mod?: string, at?: string }} StoredEntry
 */

/** @type {(index: MoveIndex) => StoredSpot} */
const toStoredSpot = (index) => ({ label: index.label, exact: index.exact, steps: index.steps });

/** @type {(stored: StoredSpot) => MoveIndex} */
const fromStoredSpot = (stored) => ({
  label: stored.label,
  exact: stored.exact,
  steps: stored.steps,
});

/** @type {(bookmark: Bookmark) => StoredPlace} */
const toStoredPlace = (bookmark) => ({
  author: bookmark.source,
  departure: toStoredSpot(bookmark.branchPoint),
  spot: bookmark.moveIndex && toStoredSpot(bookmark.moveIndex),
  origin: bookmark.origin,
  moves: bookmark.moves,
  events: bookmark.events,
});

/** @type {(stored: StoredPlace) => Bookmark} */
const fromStoredPlace = (stored) => ({
  source: stored.author,
  branchPoint: fromStoredSpot(stored.departure),
  moveIndex: stored.spot && fromStoredSpot(stored.spot),
  origin: stored.origin,
  moves: stored.moves,
  events: stored.events,
});

/** @type {(input: Input) => StoredReading} */
const toStoredReading = (input) => ({
  input: input.text,
  format: input.format,
  pick: input.formatOverride,
  rules: input.rules,
  pegs: input.pegs,
});

/** @type {(stored: StoredReading) => Input} */
const fromStoredReading = (stored) => ({
  text: stored.input,
  format: stored.format,
  formatOverride: stored.pick,
  rules: stored.rules,
  pegs: stored.pegs,
});

/** @type {(doc: Doc) => StoredWork} */
const toStoredWork = (doc) => ({
  reading: toStoredReading(doc.input),
  shown: toStoredReading(doc.lastValidInput),
  caseIndex: doc.caseIndex,
  modulus: doc.modulus,
  goodModulus: doc.lastValidModulus,
  place: doc.bookmark && toStoredPlace(doc.bookmark),
  mode: doc.mode,
  answer: doc.answer,
});

/** @type {(stored: StoredWork) => Doc} */
const fromStoredWork = (stored) => ({
  input: fromStoredReading(stored.reading),
  lastValidInput: fromStoredReading(stored.shown),
  caseIndex: stored.caseIndex,
  modulus: stored.modulus,
  lastValidModulus: stored.goodModulus,
  bookmark: stored.place && fromStoredPlace(stored.place),
  mode: stored.mode,
  answer: stored.answer,
});

/** @type {(undoHistory: UndoHistory) => StoredChain} */
export const toStoredChain = (undoHistory) => ({
  work: toStoredWork(undoHistory.doc),
  past: undoHistory.past.map(toStoredWork),
  future: undoHistory.future.map(toStoredWork),
});

/** @type {(stored: StoredChain) => UndoHistory} */
export const fromStoredChain = (stored) => ({
  doc: fromStoredWork(stored.work),
  past: stored.past.map(fromStoredWork),
  future: stored.future.map(fromStoredWork),
});

/** @type {(settings: Settings) => StoredView} */
export const toStoredView = (settings) => ({
  tab: settings.tab,
  rate: settings.speed,
  group: settings.blockSize,
  isPresenting: settings.isPresenting,
  isEmbedded: settings.isEmbedded,
});

/** @type {(stored: StoredView) => Settings} */
export const fromStoredView = (stored) => ({
  tab: stored.tab,
  speed: stored.rate,
  blockSize: stored.group,
  isPresenting: stored.isPresenting,
  isEmbedded: stored.isEmbedded,
});

/** @type {(workId: string) => StoredEntry} */
export const toStoredEntry = (workId) => ({ v: 2, id: workId });

/**
 * The ID of the saved work that an entry names, if it names any.
 * @param {StoredEntry | null} stored
 */
export const workIdOf = (stored) => (stored?.v === 2 ? stored.id : undefined);

/**
 * What a version 1 entry holds: an input, and the keys of a link to a move of it.
 * @param {StoredEntry | null} stored
 */
export function fromVersion1Entry(stored) {
  if (stored?.v !== 1) return undefined;
  return {
    hash: stored.hash,
    text: stored.text,
    format: stored.format,
    caseIndex: stored.caseIndex,
    linkKeys: { m: stored.m, mod: stored.mod, at: stored.at },
  };
}
