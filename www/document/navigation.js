// The one way to save and the one way to open. Each history entry names its saved work, and its
// address is a link to the same, for where storage is refused.

import { changes } from "../base/change-detector.js";
import { textOf } from "../base/text.js";
import { failure, words } from "../i18n/index.js";
import { BLANK, DEFAULT_VIEW } from "./defaults.js";
import { linkTo, parseLink, workAt } from "./link.js";
import { createArchive, newEntryId } from "./session-store.js";
import { fromVersion1Entry, toStoredEntry, workIdOf } from "./stored-form.js";

/** @import { Store } from "../state/store.js" */
/** @import { Chain, View } from "../types.js" */
/** @import { Desk } from "./editor.js" */
/** @import { StoredEntry } from "./stored-form.js" */

/** Safari throws after 100 history changes in 30 seconds. Short bursts are allowed at once. */
const WRITE_INTERVAL_MS = 500;
const BURST = 20;

/** A copy of the state of the entry on show. */
const SHOWN_ENTRY = "hanoi-lens.entry";

/**
 * Chromium drops an entry's state if its address is rewritten just as a reload begins.
 * @returns {StoredEntry | null}
 */
function entryBeforeReload() {
  const [visit] = performance.getEntriesByType("navigation");
  if (!(visit instanceof PerformanceNavigationTiming) || visit.type !== "reload") return null;
  try {
    return JSON.parse(sessionStorage.getItem(SHOWN_ENTRY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {StoredEntry} entry */
function noteShown(entry) {
  try {
    sessionStorage.setItem(SHOWN_ENTRY, JSON.stringify(entry));
  } catch {
    // Saving will fail too, and say so.
  }
}

/**
 * @param {StoredEntry | null} entry
 * @returns {ReturnType<typeof parseLink>}
 */
function unsavedWork(entry) {
  const held = fromVersion1Entry(entry);
  if (held?.hash === location.hash) {
    const { text, format, caseIndex, linkKeys } = held;
    const work = workAt({ ...BLANK.reading, input: textOf(text), format }, linkKeys);
    return { work: { ...work, caseIndex }, view: DEFAULT_VIEW };
  }
  return location.hash ? parseLink(location.hash) : { work: BLANK, view: DEFAULT_VIEW };
}

/**
 * Opens what the address holds, and returns the draw that keeps it up to date.
 * @param {Store} store
 * @param {Desk} desk
 */
export async function followAddress(store, desk) {
  const archive = createArchive();
  const hasChanged = changes();
  /** The entry whose work is on show; empty while another is being opened. */
  let id = "";
  let latestOpening = 0;
  let isDirty = false;
  /** When the writes so far will have been paid for. */
  let busyUntil = 0;
  let timer = 0;

  const noteChange = () => hasChanged(store.frame.work, store.frame.position, store.frame.view);
  const admitFailure = () => store.update({ cannotSave: true });

  /** @param {boolean} isOnShow whether the entry is still the current one */
  function save(isOnShow) {
    clearTimeout(timer);
    if (!isDirty || !id) return;
    isDirty = false;
    const chain = desk.chain();
    busyUntil = Math.max(busyUntil, performance.now()) + WRITE_INTERVAL_MS;
    try {
      const { hash } = linkTo(store.frame, chain.work);
      if (isOnShow) history.replaceState(toStoredEntry(id), "", location.href.split("#")[0] + hash);
      const writing = archive.save(id, chain, store.frame.view);
      if (writing) store.waitFor(writing).catch(admitFailure);
    } catch {
      admitFailure();
    }
  }

  /** @type {(chain: Chain, view: View) => void} */
  function show(chain, view) {
    store.setView(view);
    desk.open(chain);
  }

  async function open() {
    save(false);
    id = "";
    const opening = ++latestOpening;
    /** @type {StoredEntry | null} */
    const entry = history.state ?? (opening === 1 ? entryBeforeReload() : null);
    const savedId = workIdOf(entry);
    const saved = savedId ? await archive.load(savedId) : undefined;
    if (opening !== latestOpening) return;
    const unsaved = unsavedWork(entry);
    if (saved instanceof Object) {
      show(saved.chain, saved.view);
    } else if (unsaved instanceof Object) {
      // A link that is followed in an open page replaces work, so that can be undone too.
      const { work, past } = desk.chain();
      const replaced = opening > 1 && location.hash ? [...past, work] : [];
      show({ work: unsaved.work, past: replaced, future: [] }, unsaved.view);
      const { isStale, errors } = store.frame;
      if (isStale && errors.input)
        store.setError(
          "link",
          failure((say) => say.damagedLink, errors.input),
        );
    } else {
      store.setError(
        "link",
        failure((say) => say[`${unsaved}Link`]),
      );
    }
    if (saved === "lost") store.setToast("lost", { words: words((say) => say.textLost) });
    id = savedId ?? newEntryId();
    noteShown(toStoredEntry(id));
    noteChange();
  }

  addEventListener("popstate", () => store.waitFor(open()));
  // Back may revive this page after another has been on show.
  addEventListener("pageshow", () => id && noteShown(toStoredEntry(id)));
  addEventListener("pagehide", () => save(true));
  document.addEventListener("visibilitychange", () => save(true));
  await open();

  return () => {
    if (!id || !noteChange()) return;
    isDirty = true;
    const allowance = store.frame.playing ? 0 : BURST * WRITE_INTERVAL_MS;
    // An entry is named at its first change, before a reload could come between.
    const wait = workIdOf(history.state) === id ? busyUntil - performance.now() - allowance : 0;
    clearTimeout(timer);
    if (wait > 0) timer = window.setTimeout(() => save(true), wait);
    else save(true);
  };
}
