// How clicks behave everywhere on the page.

/** Quick taps that are further apart than this many pixels were meant for different controls. */
const DOUBLE_CLICK_SLOP = 6;

/** A click into a one-line field selects its value, so that typing replaces it. */
function selectOnFirstClick() {
  /** @type {Element | null} */
  let focusedBefore = null;
  addEventListener("pointerdown", () => (focusedBefore = document.activeElement));
  addEventListener("click", ({ target }) => {
    const isField = target instanceof HTMLInputElement && /text|number/.test(target.type);
    // A drag may have selected part of the value. A number field does not tell.
    if (isField && target !== focusedBefore && target.selectionStart === target.selectionEnd)
      target.select();
  });
}

/** The second click of a double click is dropped if the first put another control in its way. */
function dropStrayClicks() {
  /** @type {{ control: Element | null, x: number, y: number } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function check(event) {
    const { target, detail, x, y } = event;
    const control = target instanceof Element ? target.closest("button, summary") : null;
    const isSameSpot = last && Math.hypot(x - last.x, y - last.y) <= DOUBLE_CLICK_SLOP;
    if (detail > 1 && isSameSpot && control && last?.control && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, x, y };
    }
  }
  addEventListener("click", check, { capture: true });
}

export function mountClicks() {
  selectOnFirstClick();
  dropStrayClicks();
}
