// The buttons that copy and save.

import { find } from "./kit/dom.js";
import { themeColours } from "./kit/surface.js";

/**
 * @param {import("../actions/exporter.js").Exporter} exporter
 * @param {import("../actions/pictures.js").Pictures} pictures
 */
export function mountShare(exporter, pictures) {
  find("#copy-state").onclick = exporter.copyState;
  find("#copy-answer").onclick = exporter.copyAnswer;
  find("#copy-link").onclick = exporter.copyLink;
  find("#all-digits").onclick = exporter.allDigits;
  find("#save-picture").onclick = () => pictures.savePng(themeColours());
  find("#save-svg").onclick = () => pictures.saveSvg(themeColours());
  find("#save-gif").onclick = () => pictures.saveGif(themeColours());
}
