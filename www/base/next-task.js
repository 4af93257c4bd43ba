/**
 * Resolves after all promise callbacks, once the browser has had the chance to draw. It is a
 * message, since a timer would be slowed in a hidden tab.
 * @returns {Promise<unknown>}
 */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
