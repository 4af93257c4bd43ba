// Four examples to try, an example of each format, and random inputs.

import { changeDetector } from "../base/change-detector.js";
import { decode } from "../base/text.js";
import { onSubmit, setText, setTextWithPowers, within } from "./shared/dom.js";
import { formatOptions } from "./shared/format-options.js";

/** @import { FormatEntry } from "#core" */
/** @import { Loader } from "../actions/loader.js" */
/** @import { Draw } from "../types.js" */

const MILLION = { text: "A^1000000", format: "state" };
const EXAMPLES = {
  tower: { text: "AAAAA", format: "state" },
  million: MILLION,
  // Halfway, where the largest disk has just moved.
  jump: { ...MILLION, move: "2^999999" },
  // What the textbook program prints with two arguments of its second call swapped.
  wrong: {
    text: "AAA",
    format: "state",
    answer: ["1 A C", "2 A B", "1 C A", "3 A C", "1 B C", "2 B A", "1 C B"]
      .map((move) => move.replace(/(.) (.) (.)/, "Move disk $1 from $2 to $3\n"))
      .join(""),
  },
};

/**
 * @param {HTMLElement} element
 * @param {Loader} loader
 * @param {FormatEntry[]} formats
 * @returns {Draw}
 */
export function mountExamples(element, loader, formats) {
  const find = within(element);
  const list = find("#example", HTMLSelectElement);
  const needsLabels = changeDetector();
  const hasOtherText = changeDetector();

  for (const [name, example] of Object.entries(EXAMPLES))
    find(`[data-example=${name}]`).onclick = () => loader.example(example);
  list.onchange = () => {
    const chosen = formats.find(({ id }) => id === list.value);
    if (chosen) loader.example({ text: chosen.example, format: chosen.id });
  };
  onSubmit(find("#random"), () => {
    const size = find("#random-size", HTMLInputElement).value.trim();
    const seed = find("#random-seed", HTMLInputElement).value.trim();
    loader.random(size, seed || String(Math.floor(Math.random() * 1e6)));
  });

  return ({ doc: { input }, strings }) => {
    if (needsLabels(strings)) {
      setTextWithPowers(find("[data-example=jump]"), strings.jumpExample(EXAMPLES.jump.move));
      list.replaceChildren(
        new Option(strings.chooseFormat, ""),
        ...formatOptions(formats, strings),
      );
    }
    if (!hasOtherText(input.text, strings)) return;
    const { name = "" } = input.text;
    setText(find("#random-note"), name.startsWith("hanoi gen ") ? name : "");
    // The list names a format only while its example is the input, so any can be chosen again.
    const isInput = (/** @type {FormatEntry} */ { id, example }) =>
      id === input.formatOverride &&
      example.length === input.text.bytes.length &&
      example === decode(input.text.bytes);
    list.value = formats.find(isInput)?.id ?? "";
  };
}
