// Decides which keystrokes are undone together.

/** Typing after a longer pause is a new step. */
const MAX_PAUSE_MS = 3000;

/**
 * Returns a function that says, as an edit begins, whether it continues the one before. A run is
 * either typing or deleting. It ends with its line, or when the caret moves or the user pauses.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function trackTypingRun(field) {
  /** @type {{ kind: string, time: number } | undefined} */
  let last;
  const end = () => (last = undefined);
  field.addEventListener("blur", end);
  field.addEventListener("pointerdown", end);
  field.addEventListener("keydown", (event) => {
    if (/^(Arrow|Page|Home|End)/.test(/** @type {KeyboardEvent} */ (event).key)) end();
  });

  return (/** @type {InputEvent} */ { inputType, isComposing }) => {
    const [kind] = /^insert(?!From)|^delete(?!By)/.exec(inputType) ?? [];
    const time = performance.now();
    // An input method selects the syllable that it is still building.
    const replacesSelection = field.selectionStart !== field.selectionEnd && !isComposing;
    const continues =
      last !== undefined &&
      last.kind === kind &&
      time - last.time <= MAX_PAUSE_MS &&
      !replacesSelection;
    last = kind && inputType !== "insertLineBreak" ? { kind, time } : undefined;
    return continues;
  };
}
