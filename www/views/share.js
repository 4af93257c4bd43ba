// The copy and save buttons, and the toast that reports on them and on slow conversions.

import { changes, find, setText } from "./kit/dom.js";

/** @import { Draw } from "../types.js" */
/** @import { Exporter } from "../actions/exporter.js" */

const PLAIN_TOAST_MS = 4000;

/**
 * @param {HTMLElement} main
 * @param {Exporter} exporter
 * @returns {Draw}
 */
export function mountShare(main, exporter) {
  const bar = find("#toast progress", HTMLProgressElement);
  const [isNew, isBusyNew] = [changes(), changes()];
  let timer = 0;

  find("#copy-state").onclick = exporter.copyState;
  find("#copy-answer").onclick = exporter.copyAnswer;
  find("#copy-link").onclick = exporter.copyLink;
  find("#all-digits").onclick = exporter.allDigits;
  find("#save-picture").onclick = () => exporter.savePicture(find("#board", HTMLCanvasElement));
  find("#toast-cancel").onclick = find("#toast-close").onclick = exporter.dismiss;

  return ({ toast, pending, language }) => {
    if (isBusyNew(pending)) main.setAttribute("aria-busy", String(pending > 0));
    if (!isNew(toast, language)) return;
    const { offer, progress } = toast ?? {};
    const isWorking = progress !== undefined;
    find("#toast").hidden = !toast;
    setText(find("#toast p"), toast?.words[language] ?? "");
    bar.value = progress ?? 0;
    bar.hidden = find("#toast-cancel").hidden = !isWorking;
    find("#toast-close").hidden = isWorking;
    find("#toast-copy").hidden = find("#toast-save").hidden = !offer;
    find("#toast-copy").onclick = offer ? () => exporter.copy(offer) : null;
    find("#toast-save").onclick = offer ? () => exporter.save(offer) : null;
    clearTimeout(timer);
    if (toast && !offer && !isWorking)
      timer = window.setTimeout(exporter.hideToast, PLAIN_TOAST_MS);
  };
}
