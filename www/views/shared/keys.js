// Naming keys in any keyboard layout.

/**
 * What is printed on the key of a Latin keyboard. If the layout gives no Latin letter or digit, the
 * key's code says which key it is.
 * @param {KeyboardEvent} event
 */
export const keyName = ({ key, code }) =>
  /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
