// Keyboard shortcuts, which give way to whatever has the focus and wants the key.

/** @import { Player } from "../player.js" */
/** @import { Hand } from "../actions/hand.js" */

const TAKES_EVERY_KEY = "textarea, select, input:not([type=range], [type=file])";
const TAKES_SPACE = "button, summary, [type=file]";
const TAKES_ARROWS = "[role=tab], #speed";

/**
 * @param {Player} player
 * @param {Hand} hand
 */
export function mountKeys(player, hand) {
  /** @type {Record<string, (() => void) | undefined>} */
  const motions = {
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    Home: player.first,
    End: player.last,
  };

  /**
   * @param {KeyboardEvent} event
   * @param {Element} focused
   */
  function commandFor({ key, code, repeat }, focused) {
    if (key === " ")
      return focused.matches(TAKES_SPACE) ? undefined : () => repeat || player.toggle();
    if (key === "Escape") return hand.release;
    if (key in motions) return focused.matches(TAKES_ARROWS) ? undefined : motions[key];
    // With a Korean layout active, the A key gives ㅁ; its code still says which key it is.
    const name = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
    const peg = ["1", "2", "3", "A", "B", "C"].indexOf(name);
    return peg >= 0 && !repeat ? () => hand.choosePeg(peg % 3) : undefined;
  }

  // A button that kept the focus after a mouse click would take the next Space for itself.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLElement && focused.matches(TAKES_SPACE))
      focused.blur();
  });

  addEventListener("keydown", (event) => {
    const focused = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || focused.matches(TAKES_EVERY_KEY)) return;
    const command = commandFor(event, focused);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
