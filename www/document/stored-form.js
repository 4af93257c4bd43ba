// The names that browsers hold for saved work and history entries, and their mapping to the names
// in code. A stored name never changes, since users' tabs hold what earlier releases wrote. A new
// field needs a default here, for work that was stored without it.

/** @import { Place, Spot } from "#core" */
/** @import { Chain, Reading, Text, View, Work } from "../types.js" */

/**
 * Saved work, version 2.
 * @typedef {{ label: string, exact: string, steps: number }} StoredSpot
 * @typedef {{ author: "solver" | "hand" | "list", departure: StoredSpot, spot?: StoredSpot,
 *   origin?: string, moves?: string }} StoredPlace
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

/** @type {(spot: Spot) => StoredSpot} */
const toStoredSpot = (spot) => ({ label: spot.label, exact: spot.exact, steps: spot.steps });

/** @type {(stored: StoredSpot) => Spot} */
const fromStoredSpot = (stored) => ({
  label: stored.label,
  exact: stored.exact,
  steps: stored.steps,
});

/** @type {(place: Place) => StoredPlace} */
const toStoredPlace = (place) => ({
  author: place.author,
  departure: toStoredSpot(place.departure),
  spot: place.spot && toStoredSpot(place.spot),
  origin: place.origin,
  moves: place.moves,
});

/** @type {(stored: StoredPlace) => Place} */
const fromStoredPlace = (stored) => ({
  author: stored.author,
  departure: fromStoredSpot(stored.departure),
  spot: stored.spot && fromStoredSpot(stored.spot),
  origin: stored.origin,
  moves: stored.moves,
});

/** @type {(reading: Reading) => StoredReading} */
const toStoredReading = (reading) => ({
  input: reading.input,
  format: reading.format,
  pick: reading.pick,
  rules: reading.rules,
  pegs: reading.pegs,
});

/** @type {(stored: StoredReading) => Reading} */
const fromStoredReading = (stored) => ({
  input: stored.input,
  format: stored.format,
  pick: stored.pick,
  rules: stored.rules,
  pegs: stored.pegs,
});

/** @type {(work: Work) => StoredWork} */
const toStoredWork = (work) => ({
  reading: toStoredReading(work.reading),
  shown: toStoredReading(work.shown),
  caseIndex: work.caseIndex,
  modulus: work.modulus,
  goodModulus: work.goodModulus,
  place: work.place && toStoredPlace(work.place),
  mode: work.mode,
  answer: work.answer,
});

/** @type {(stored: StoredWork) => Work} */
const fromStoredWork = (stored) => ({
  reading: fromStoredReading(stored.reading),
  shown: fromStoredReading(stored.shown),
  caseIndex: stored.caseIndex,
  modulus: stored.modulus,
  goodModulus: stored.goodModulus,
  place: stored.place && fromStoredPlace(stored.place),
  mode: stored.mode,
  answer: stored.answer,
});

/** @type {(chain: Chain) => StoredChain} */
export const toStoredChain = (chain) => ({
  work: toStoredWork(chain.work),
  past: chain.past.map(toStoredWork),
  future: chain.future.map(toStoredWork),
});

/** @type {(stored: StoredChain) => Chain} */
export const fromStoredChain = (stored) => ({
  work: fromStoredWork(stored.work),
  past: stored.past.map(fromStoredWork),
  future: stored.future.map(fromStoredWork),
});

/** @type {(view: View) => StoredView} */
export const toStoredView = (view) => ({
  tab: view.tab,
  rate: view.rate,
  group: view.group,
  isPresenting: view.isPresenting,
  isEmbedded: view.isEmbedded,
});

/** @type {(stored: StoredView) => View} */
export const fromStoredView = (stored) => ({
  tab: stored.tab,
  rate: stored.rate,
  group: stored.group,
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
