// Getting things out of the page: the clipboard and downloads.

import { lens } from "../engine.js";
import { linkTo } from "../link.js";
import { words } from "../words/index.js";

/** @import { Offer } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @import { Jobs } from "./jobs.js" */
/** @typedef {ReturnType<typeof createExporter>} Exporter */

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser starts reading some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createExporter(store, jobs) {
  /** @param {Offer} offer */
  async function copy(offer) {
    try {
      await navigator.clipboard.writeText(offer.text);
      store.update({ toast: { words: words((say) => say.copied) } });
    } catch {
      store.update({ toast: { words: words((say) => say.copyRefused), offer } });
    }
  }

  /**
   * By the time a job ends, the click that began it no longer grants the clipboard, so the
   * result waits for another.
   * @param {string} name
   * @returns {(text: string) => void}
   */
  const offerAs = (name) => (text) =>
    store.update({
      toast: { words: words((say) => say.ready(text.trimEnd().length)), offer: { text, name } },
    });

  return {
    copy,
    /** @param {Offer} offer */
    save: ({ text, name }) => download(new Blob([text], { type: "text/plain" }), name),
    hideToast: () => store.update({ toast: null }),
    dismiss() {
      jobs.cancel();
      store.update({ toast: null });
    },
    copyState: () => copy({ text: lens().letters("current"), name: "state.txt" }),
    copyAnswer() {
      const { puzzle, source } = store.frame;
      if (puzzle.answer && !puzzle.answer.includes("…"))
        copy({ text: puzzle.answer, name: "answer.txt" });
      else jobs.run("answer", [source, puzzle.format], offerAs("answer.txt"));
    },
    allDigits: () => jobs.run("digits", [lens().packedTotal()], offerAs("total.txt")),
    copyLink() {
      const hash = linkTo(store.frame, (which) => lens().letters(which));
      if (hash) return copy({ text: new URL(hash, location.href).href, name: "link.txt" });
      const text = `${lens().letters("start")}\n${lens().letters("goal")}\n`;
      return store.update({
        toast: { words: words((say) => say.tooLargeForLink), offer: { text, name: "puzzle.txt" } },
      });
    },
    /** @param {HTMLCanvasElement} canvas */
    savePicture: (canvas) => canvas.toBlob((blob) => blob && download(blob, "hanoi.png")),
  };
}
