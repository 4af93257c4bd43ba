// A text area that takes any amount of text. Browsers freeze for seconds on a large value, so the
// area holds only a window of a long text, and each edit is spliced into the whole. Selecting all of
// the window selects all of the text.

import { changeDetector } from "../../base/change-detector.js";
import { decode, encode } from "../../base/text.js";
import { setText, within } from "./dom.js";
import {
  MAX_BOX_LENGTH,
  WINDOW_BYTES,
  boundary,
  changedSpan,
  spliced,
  valueOf,
  windowAround,
} from "./text-window.js";
import { trackTypingRun } from "./typing-run.js";

/** @import { Strings } from "../../i18n/index.js" */
/** @import { Text } from "../../types.js" */
/** @import { Span } from "./text-window.js" */

/**
 * @typedef {object} TextEdit
 * @property {boolean} replacesAll
 * @property {boolean} isContinuation whether it carries on the typing before it
 */

/** @typedef {{ type: (text: Text, edit: TextEdit) => void, loadFile: (file: File) => void }} Handlers */
/** @typedef {ReturnType<typeof mountTextBox>} TextBox */

/** An edit with no `beforeinput` event comes from a script, and replaces everything. */
const SCRIPTED_EDIT = { replacesAll: true, isContinuation: false };

/** @param {number} length */
const sizeOf = (length) =>
  length < 1e6 ? `${Math.round(length / 1e3)} kB` : `${(length / 1e6).toFixed(1)} MB`;

/**
 * @param {HTMLElement} card holds the box and a file picker
 * @param {Handlers} handlers
 */
export function mountTextBox(card, { type, loadFile }) {
  const find = within(card);
  const area = find("textarea", HTMLTextAreaElement);
  const picker = find("[type=file]", HTMLInputElement);
  const slider = find("[type=range]", HTMLInputElement);
  const continuesRun = trackTypingRun(area);
  const hasChanged = changeDetector();
  /** @type {Text} */
  let text = { bytes: new Uint8Array() };
  /** The bytes that the area holds. @type {Span} */
  let shown = { start: 0, end: 0 };
  /** The edit under way. @type {TextEdit} */
  let edit = SCRIPTED_EDIT;

  const isWhole = () => shown.end - shown.start === text.bytes.length;

  /** @type {(from?: number, to?: number) => boolean} */
  const coversAll = (from = area.selectionStart, to = area.selectionEnd) =>
    from === 0 && to === area.value.length && (to > 0 || isWhole());

  /** @param {number} offset a byte that the window must hold; the caret goes there */
  function showAround(offset) {
    const { bytes } = text;
    shown = windowAround(bytes, offset);
    const before = valueOf(bytes.subarray(shown.start, boundary(bytes, offset)));
    const isFirstText = !area.value && !before;
    area.value = before;
    // With only the text before the caret in it, the area's height is where to scroll to. Asking
    // for that lays out the whole page, which would delay the first answer for nothing.
    const depth = isFirstText ? 0 : area.scrollHeight;
    area.value = valueOf(bytes.subarray(shown.start, shown.end));
    area.setSelectionRange(before.length, before.length);
    if (!isFirstText)
      area.scrollTop = depth > area.clientHeight ? depth - area.clientHeight / 2 : 0;
    slider.valueAsNumber = (1000 * offset) / bytes.length || 0;
  }

  /** @param {string} value in place of the window, or of everything */
  function splice(value) {
    const middle = encode(value);
    const start = edit.replacesAll ? 0 : shown.start;
    text = { bytes: edit.replacesAll ? middle : spliced(text.bytes, shown, middle) };
    shown = { start, end: start + middle.length };
    type(text, edit);
    edit = SCRIPTED_EDIT;
  }

  /** Puts in text of any length, in place of the characters `from` to `to`. */
  function insert(
    /** @type {string} */ inserted,
    from = area.selectionStart,
    to = area.selectionEnd,
  ) {
    const after = area.value.slice(to);
    edit = { replacesAll: coversAll(from, to), isContinuation: false };
    splice(area.value.slice(0, from) + inserted + after);
    showAround(shown.end - encode(after).length);
  }

  /** Moves the window if a key is about to take the caret past it. @param {KeyboardEvent} event */
  function followCaret({ key, ctrlKey, metaKey, shiftKey, isComposing }) {
    if (isWhole() || isComposing) return;
    const jumps = !shiftKey && (ctrlKey || (metaKey && key.startsWith("Arrow")));
    if (jumps && key === (ctrlKey ? "Home" : "ArrowUp")) showAround(0);
    else if (jumps && key === (ctrlKey ? "End" : "ArrowDown")) showAround(text.bytes.length);
    else if (area.selectionEnd === 0) showAround(shown.start);
    else if (area.selectionStart === area.value.length) showAround(shown.end);
  }

  /** @param {ClipboardEvent} event */
  function copyWholeText(event) {
    if (isWhole() || !coversAll()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", decode(text.bytes));
    if (event.type === "cut") insert("");
  }

  area.addEventListener("beforeinput", (event) => {
    if (event.defaultPrevented) return;
    edit = { replacesAll: coversAll(), isContinuation: continuesRun(event) };
    if (!event.data || event.data.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    insert(event.data);
  });
  area.addEventListener("input", () => splice(area.value));
  area.addEventListener("keydown", followCaret);
  area.oncopy = area.oncut = copyWholeText;
  slider.oninput = () => showAround((slider.valueAsNumber / 1000) * text.bytes.length);
  picker.onchange = () => {
    if (picker.files?.[0]) loadFile(picker.files[0]);
    picker.value = "";
  };

  /**
   * Where the caret goes when the text is changed under it, as by an undo: after the change, or
   * before one that is too long to be seen whole.
   * @param {Text} next
   */
  function caretIn({ bytes }) {
    const { start, end } = changedSpan(text.bytes, bytes);
    return end - start > WINDOW_BYTES ? start : end;
  }

  return {
    card,
    area,
    insert,
    loadFile,
    replace(/** @type {string} */ value) {
      edit = SCRIPTED_EDIT;
      splice(value);
      showAround(0);
    },

    /** @param {Span} span */
    select({ start, end }) {
      showAround(start);
      area.focus();
      area.selectionEnd = area.selectionStart + valueOf(text.bytes.subarray(start, end)).length;
    },

    /** @type {(next: Text, strings: Strings) => void} */
    show(next, strings) {
      if (next.bytes !== text.bytes) {
        const caret = document.activeElement === area ? caretIn(next) : 0;
        text = next;
        showAround(caret);
      }
      if (!hasChanged(next, strings)) return;
      find(".held").hidden = isWhole();
      setText(
        find(".held p"),
        isWhole() ? "" : strings.held(next.name ?? strings.longText, sizeOf(next.bytes.length)),
      );
    },
  };
}
