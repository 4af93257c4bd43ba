// A text area that takes any amount of text. Browsers freeze for seconds on a large paste, so such
// text never enters the area: a summary with its first lines stands above it instead.

import { changes, setText, within } from "./dom.js";

/** @import { Source, Text } from "../../types.js" */
/** @import { Phrases } from "../../words/index.js" */

export const LONGEST_IN_A_BOX = 20_000;
const PREVIEW_LENGTH = 400;

/** @param {Source} source */
function firstLines(source) {
  const encoding = source[0] === 0xff ? "utf-16le" : source[0] === 0xfe ? "utf-16be" : "utf-8";
  const head = source.slice(0, PREVIEW_LENGTH);
  const text = typeof head === "string" ? head : new TextDecoder(encoding).decode(head);
  return `${text.split(/\r\n?|\n/, 3).join("\n")}…`;
}

/** @param {number} length */
const sizeOf = (length) =>
  length < 1e6 ? `${Math.round(length / 1e3)} kB` : `${(length / 1e6).toFixed(1)} MB`;

/**
 * @param {HTMLElement} card holds the box and a file picker
 * @param {HTMLElement} zone where pastes and drops count, outside other fields
 * @param {{ onText: (text: Text) => void, onFile: (file: File) => void }} handlers
 */
export function mountTextBox(card, zone, { onText, onFile }) {
  const find = within(card);
  const area = find("textarea", HTMLTextAreaElement);
  const picker = find("[type=file]", HTMLInputElement);
  const held = find(".held");
  const isNew = changes();
  /** @type {Source} */
  let typed = "";

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const { target } = event;
    if (event.defaultPrevented || !data) return;
    // Reading the clipboard copies it, so it is read once.
    const source = data.getData("text/plain");
    const file = source && event.type === "paste" ? undefined : data.files[0];
    const isInField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isOurs = target === area ? source.length > LONGEST_IN_A_BOX : !isInField && source !== "";
    if (file || isOurs) event.preventDefault();
    if (file) onFile(file);
    else if (isOurs) onText({ source });
  }

  zone.addEventListener("paste", (event) => receive(event, event.clipboardData));
  zone.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  zone.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener("beforeinput", (event) => {
    if (!event.data || event.data.length <= LONGEST_IN_A_BOX) return;
    event.preventDefault();
    onText({ source: event.data });
  });
  area.addEventListener("input", () => onText({ source: (typed = area.value) }));
  // Text that the page put in is there to be replaced.
  area.addEventListener("focus", () => area.value !== typed && area.select());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) onFile(picker.files[0]);
    picker.value = "";
  });

  /**
   * @param {Text} text
   * @param {Phrases} say
   * @param {string} hint
   */
  return ({ source, name }, say, hint) => {
    if (!isNew(source, name, say)) return;
    const fits =
      typeof source === "string" && (source.length <= LONGEST_IN_A_BOX || source === typed);
    const shown = fits ? source : "";
    if (area.value !== shown) area.value = shown;
    area.placeholder = fits ? hint : say.replaceHint;
    held.hidden = fits;
    setText(find(".held p"), fits ? "" : say.held(name ?? say.pasted, sizeOf(source.length)));
    setText(find(".held pre"), fits ? "" : firstLines(source));
  };
}
