// Keyboard shortcuts, which are off for any key that the focused element uses itself.

/** @import { Hand } from "../actions/hand.js" */
/** @import { Player } from "../actions/player.js" */
/** @import { Editor } from "../document/editor.js" */

const TAKES_TEXT = "textarea, input:not([type=range], [type=file], [type=number])";
const TAKES_EVERY_KEY = `${TAKES_TEXT}, select, [type=number]`;
const TAKES_SPACE = "button, summary, [type=file]";
const TAKES_ARROWS = "[role=tab], [role=application], [type=range]:not(#scrubber)";

/** @type {(element: Element | null) => boolean} */
const scrolls = (element) =>
  element !== null &&
  element.matches(".scroller, .scroller *, [role=tabpanel], [role=tabpanel] *, pre") &&
  ((element.scrollHeight > element.clientHeight + 1 &&
    getComputedStyle(element).overflowY === "auto") ||
    scrolls(element.parentElement));

/**
 * What is printed on the key of a Latin keyboard. If the layout gives no Latin letter or digit, the
 * key's code says which key it is.
 * @param {KeyboardEvent} event
 */
const nameOf = ({ key, code }) =>
  /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");

/**
 * @param {{ player: Player, hand: Hand, editor: Editor }} parts
 * @param {() => void} onEscape
 */
export function mountKeyboard({ player, hand, editor }, onEscape) {
  /** @type {Record<string, (() => void) | undefined>} */
  const motions = {
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    Home: player.first,
    End: player.last,
  };

  /** @type {(event: KeyboardEvent, focused: Element) => (() => void) | undefined} */
  function commandFor(event, focused) {
    const { key, repeat } = event;
    if (event.ctrlKey || event.metaKey) {
      const command = { Z: event.shiftKey ? editor.redo : editor.undo, Y: editor.redo }[
        nameOf(event)
      ];
      return focused.matches(TAKES_TEXT) ? undefined : command;
    }
    // Escape works in fields too, since the skip animation is started from the move box.
    if (key === "Escape" && !event.isComposing) return onEscape;
    if (focused.matches(TAKES_EVERY_KEY)) return undefined;
    if (key === " ")
      return focused.matches(TAKES_SPACE)
        ? undefined
        : () => {
            if (!repeat) player.toggle();
          };
    if (key in motions) {
      const isTaken =
        focused.matches(TAKES_ARROWS) || (!key.startsWith("Arrow") && scrolls(focused));
      return isTaken ? undefined : motions[key];
    }
    const peg = [..."12345678ABCDEFGH"].indexOf(nameOf(event));
    return peg >= 0 && !repeat ? () => hand.choosePeg(peg % 8) : undefined;
  }

  // A control loses the focus after the mouse has used it, or it would take the next shortcut.
  let isByKey = false;
  /** @param {string} selector */
  function release(selector) {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  }
  addEventListener("click", ({ detail }) => {
    if (detail > 0) release(`${TAKES_SPACE}, #speed`);
  });
  addEventListener("change", () => {
    if (!isByKey) release("#speed, select");
  });
  addEventListener("keyup", () => (isByKey = false));

  addEventListener("keydown", (event) => {
    isByKey = true;
    const focused = event.target instanceof Element ? event.target : document.body;
    const command = event.altKey ? undefined : commandFor(event, focused);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
