// The one way to save and the one way to open. Each history entry names its saved work, and its
// address is a link to the same, for where storage is refused.

import { changeDetector } from "../base/change-detector.js";
import { textOf } from "../base/text.js";
import { isCrash, unlessCrashed } from "../core/failure.js";
import { pageFailure, bilingual } from "../i18n/index.js";
import { DEFAULT_DOC, DEFAULT_SETTINGS } from "./defaults.js";
import { linkTo, parseLink, docAt } from "./link.js";
import { createSessionStore, newEntryId } from "./session-store.js";
import { fromVersion1Entry, toStoredEntry, workIdOf } from "./stored-form.js";

/** @import { Store } from "../state/store.js" */
/** @import { UndoHistory, Settings } from "../types.js" */
/** @import { Editor } from "./editor.js" */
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
function unsavedDoc(entry) {
  const held = fromVersion1Entry(entry);
  if (held?.hash === location.hash) {
    const { text, format, caseIndex, linkKeys } = held;
    const doc = docAt({ ...DEFAULT_DOC.input, text: textOf(text), format }, linkKeys);
    return { doc: { ...doc, caseIndex }, settings: DEFAULT_SETTINGS };
  }
  return location.hash
    ? parseLink(location.hash)
    : { doc: DEFAULT_DOC, settings: DEFAULT_SETTINGS };
}

/**
 * Opens what the address holds, and returns the draw that keeps it up to date.
 * @param {Store} store
 * @param {Editor} editor
 */
export async function startNavigation(store, editor) {
  const sessionStore = createSessionStore();
  const hasChanged = changeDetector();
  /** The entry whose work is on show; empty while another is being opened. */
  let id = "";
  let latestOpening = 0;
  let isDirty = false;
  /** When the writes so far will have been paid for. */
  let busyUntil = 0;
  let timer = 0;

  const noteChange = () => hasChanged(store.state.doc, store.state.playhead, store.state.settings);
  const admitFailure = () => store.update({ cannotSave: true });

  /** @param {boolean} isOnShow whether the entry is still the current one */
  function save(isOnShow) {
    clearTimeout(timer);
    if (!isDirty || !id) return;
    isDirty = false;
    const undoHistory = editor.undoHistory();
    // That may have brought the bookmark up to date, which calls for no second save.
    noteChange();
    busyUntil = Math.max(busyUntil, performance.now()) + WRITE_INTERVAL_MS;
    try {
      const hash = unlessCrashed(() => linkTo(store.state, undoHistory.doc).hash) ?? "";
      if (isOnShow) history.replaceState(toStoredEntry(id), "", location.href.split("#")[0] + hash);
      const writing = sessionStore.save(id, undoHistory, store.state.settings);
      if (writing)
        store.waitFor(writing).then(() => store.update({ cannotSave: false }), admitFailure);
    } catch {
      admitFailure();
    }
  }

  /** @type {(undoHistory: UndoHistory, settings: Settings) => void} */
  function show(undoHistory, settings) {
    store.setSettings(settings);
    editor.open(undoHistory);
  }

  async function open() {
    save(false);
    id = "";
    const opening = ++latestOpening;
    /** @type {StoredEntry | null} */
    const entry = history.state ?? (opening === 1 ? entryBeforeReload() : null);
    const savedId = workIdOf(entry);
    const saved = savedId ? await sessionStore.load(savedId) : undefined;
    if (opening !== latestOpening) return;
    const unsaved = unsavedDoc(entry);
    if (saved instanceof Object) {
      show(saved.undoHistory, saved.settings);
    } else if (unsaved instanceof Object) {
      // A link that is followed in an open page replaces work, so that can be undone too.
      const { doc, past } = editor.undoHistory();
      const replaced = opening > 1 && location.hash ? [...past, doc] : [];
      show({ doc: unsaved.doc, past: replaced, future: [] }, unsaved.settings);
      const { inputState, errors } = store.state;
      if (inputState === "broken" && errors.input && !isCrash(errors.input))
        store.setError(
          "link",
          pageFailure((strings) => strings.damagedLink, errors.input),
        );
    } else {
      store.setError(
        "link",
        pageFailure((strings) => strings[`${unsaved}Link`]),
      );
    }
    if (saved === "lost")
      store.setToast("lost", { words: bilingual((strings) => strings.textLost) });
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
    const allowance = store.state.isPlaying ? 0 : BURST * WRITE_INTERVAL_MS;
    // An entry is named at its first change, before a reload could come between.
    const wait = workIdOf(history.state) === id ? busyUntil - performance.now() - allowance : 0;
    clearTimeout(timer);
    if (wait > 0) timer = window.setTimeout(() => save(true), wait);
    else save(true);
  };
}
