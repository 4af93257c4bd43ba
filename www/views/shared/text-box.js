// A text area that takes any amount of text. Browsers freeze for seconds on a large value, so the
// area holds only a window of a long text, and each edit is spliced into the whole.

import { changeDetector } from "../../base/change-detector.js";
import { decode, encode } from "../../base/text.js";
import { setText, within } from "./dom.js";

/** @import { Strings } from "../../i18n/index.js" */
/** @import { Text } from "../../types.js" */

/**
 * @typedef {object} TextEdit
 * @property {boolean} replacesAll
 * @property {boolean} isContinuation whether it carries on the typing before it
 */

/** @typedef {{ type: (text: Text, edit: TextEdit) => void, loadFile: (file: File) => void }} Handlers */
/** @typedef {ReturnType<typeof mountTextBox>} TextBox */

export const MAX_BOX_LENGTH = 20_000;
const WINDOW = 2000;

/** @param {number} length */
const sizeOf = (length) =>
  length < 1e6 ? `${Math.round(length / 1e3)} kB` : `${(length / 1e6).toFixed(1)} MB`;

/** As a text area holds it, with one kind of line end. */
const valueOf = (/** @type {Uint8Array} */ bytes) => decode(bytes).replace(/\r\n?/g, "\n");

/**
 * @param {HTMLElement} card holds the box and a file picker
 * @param {Handlers} handlers
 */
export function mountTextBox(card, { type, loadFile }) {
  const find = within(card);
  const area = find("textarea", HTMLTextAreaElement);
  const picker = find("[type=file]", HTMLInputElement);
  const slider = find("[type=range]", HTMLInputElement);
  const hasChanged = changeDetector();
  /** @type {Text} */
  let text = { bytes: new Uint8Array() };
  /** The bytes that the area holds. */
  let [start, end] = [0, 0];
  /**
   * The edit under way. One with no `beforeinput` event comes from a script, and replaces
   * everything.
   */
  let edit = { replacesAll: true, isContinuation: false };

  /** The nearest offset at or before this one that splits neither a character nor a CRLF. */
  function boundary(/** @type {number} */ offset) {
    const { bytes } = text;
    offset = Math.max(0, Math.min(bytes.length, Math.round(offset)));
    while (
      offset > 0 &&
      (bytes[offset] >> 6 === 2 || (bytes[offset] === 10 && bytes[offset - 1] === 13))
    )
      offset--;
    return offset;
  }

  /** @param {number} offset a byte that the window must hold; the caret goes there */
  function showAround(offset) {
    const { bytes } = text;
    const size = bytes.length > MAX_BOX_LENGTH ? WINDOW : Infinity;
    start = boundary(Math.min(offset - size / 2, bytes.length - size));
    end = boundary(start + size + 4);
    const before = valueOf(bytes.subarray(start, boundary(offset)));
    const isFirstText = !area.value && !before;
    area.value = before;
    // With only the text before the caret in it, the area's height is where to scroll to. Asking
    // for that lays out the whole page, which would delay the first answer for nothing.
    const depth = isFirstText ? 0 : area.scrollHeight;
    area.value = valueOf(bytes.subarray(start, end));
    area.setSelectionRange(before.length, before.length);
    if (!isFirstText)
      area.scrollTop = depth > area.clientHeight ? depth - area.clientHeight / 2 : 0;
    slider.valueAsNumber = (1000 * offset) / bytes.length || 0;
  }

  /** @param {string} value in place of the window, or of everything */
  function splice(value) {
    const middle = encode(value);
    if (edit.replacesAll) {
      text = { bytes: middle };
      start = 0;
    } else {
      const bytes = new Uint8Array(text.bytes.length - (end - start) + middle.length);
      bytes.set(text.bytes.subarray(0, start));
      bytes.set(middle, start);
      bytes.set(text.bytes.subarray(end), start + middle.length);
      text = { bytes };
    }
    end = start + middle.length;
    type(text, edit);
    edit = { replacesAll: true, isContinuation: false };
  }

  /** Puts in text of any length, in place of the characters `from` to `to`. */
  function insert(
    /** @type {string} */ inserted,
    from = area.selectionStart,
    to = area.selectionEnd,
  ) {
    const before = area.value.slice(0, from);
    const after = area.value.slice(to);
    edit = { replacesAll: from === 0 && !after, isContinuation: false };
    splice(before + inserted + after);
    showAround(end - encode(after).length);
  }

  area.addEventListener("beforeinput", (event) => {
    const { selectionStart: from, selectionEnd: to, value } = area;
    const isHistory = event.inputType.startsWith("history");
    const replacesAll = from === 0 && to === value.length && !isHistory;
    edit = { replacesAll, isContinuation: from === to && !/Paste|Drop/.test(event.inputType) };
    if (!event.data || event.data.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    insert(event.data);
  });
  area.addEventListener("input", () => splice(area.value));
  slider.oninput = () => showAround((slider.valueAsNumber / 1000) * text.bytes.length);
  picker.onchange = () => {
    if (picker.files?.[0]) loadFile(picker.files[0]);
    picker.value = "";
  };

  return {
    card,
    area,
    insert,
    loadFile,
    replace: (/** @type {string} */ value) => insert(value, 0, area.value.length),

    /** Selects the value that begins at this byte. */
    goTo(/** @type {number} */ offset) {
      showAround(offset);
      area.focus();
      const caret = area.selectionStart;
      area.selectionEnd = caret + (/^(\d+|\S?)/u.exec(area.value.slice(caret))?.[0].length ?? 0);
    },

    /** @type {(next: Text, strings: Strings) => void} */
    show(next, strings) {
      if (next.bytes !== text.bytes) {
        text = next;
        showAround(0);
      }
      if (!hasChanged(next, strings)) return;
      const isWhole = end - start === next.bytes.length;
      find(".held").hidden = isWhole;
      setText(
        find(".held p"),
        isWhole ? "" : strings.held(next.name ?? strings.longText, sizeOf(next.bytes.length)),
      );
    },
  };
}
