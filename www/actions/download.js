// Handing a file to the browser.

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser starts reading some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
