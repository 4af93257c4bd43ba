// Lets work be skipped while what it depends on is unchanged.

/** A function that says whether its arguments differ from those of its last call. */
export function changeDetector() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...values) => {
    const hasChanged = !last || values.some((value, index) => value !== last?.[index]);
    last = values;
    return hasChanged;
  };
}
