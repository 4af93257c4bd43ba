// Getting text out of the page: the clipboard and downloads.

import { changes } from "../base/change-detector.js";
import { failureOf } from "../core/puzzle.js";
import { CANCELLED } from "../core/jobs.js";
import { decode } from "../base/text.js";
import { words } from "../i18n/index.js";
import { linkTo } from "../document/link.js";
import { download } from "./download.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Draw, Offer } from "../types.js" */
/** @import { Desk } from "../document/editor.js" */
/** @typedef {ReturnType<typeof createExporter>} Exporter */

/** The jobs and offers that are about one puzzle, and must not outlive it. */
const OF_THE_PUZZLE = ["digits", "answer", "link", "copy", "jump"];
const EVERY_DISK = 2 ** 31;

/**
 * @param {Store} store
 * @param {Desk} desk
 * @param {Jobs} jobs
 */
export function createExporter(store, desk, jobs) {
  const isOtherPuzzle = changes();

  /** @param {string} about */
  function dismiss(about) {
    jobs.cancel(about);
    store.setToast(about);
  }

  /**
   * @param {Offer} offer
   * @param {"copied" | "copiedInPart"} [outcome]
   */
  async function copy(offer, outcome = "copied") {
    try {
      await navigator.clipboard.writeText(offer.text);
      store.setToast("copy", { words: words((say) => say[outcome]) });
    } catch {
      store.setToast("copy", { words: words((say) => say.copyRefused), offer });
    }
  }

  /**
   * By the time a job ends, the click that began it no longer grants the clipboard, so the
   * result waits for another.
   * @param {"digits" | "answer"} task
   * @param {Promise<string>} job
   * @param {string} name
   */
  const offer = (task, job, name) =>
    job.then(
      (text) => {
        const length = text.trimEnd().length;
        store.setToast(task, {
          words: words((say) => say.ready[task](length)),
          offer: { text, name },
        });
      },
      (thrown) => thrown === CANCELLED || store.setToast(task, failureOf(thrown)),
    );

  return {
    copy,
    dismiss,
    /** @type {Draw} */
    withdrawOffers: ({ subject }) =>
      void (isOtherPuzzle(subject) && OF_THE_PUZZLE.forEach(dismiss)),
    /** @param {Offer} offer */
    save: ({ text, name }) => download(new Blob([text], { type: "text/plain" }), name),
    copyState: () =>
      copy({ text: store.frame.ask.letters("current", EVERY_DISK) ?? "", name: "state.txt" }),
    copyAnswer() {
      const { summary, ask } = store.frame;
      if (summary.answer && !summary.isAnswerCut)
        copy({ text: summary.answer, name: "answer.txt" });
      else offer("answer", jobs.run("answer", ask.pack()), "answer.txt");
    },
    allDigits: () => offer("digits", jobs.run("digits", store.frame.ask.exactTotal()), "total.txt"),
    copyLink() {
      const { work } = desk.chain();
      const { hash, lacksQuestion } = linkTo(store.frame, work);
      const text = hash ? location.href.split("#")[0] + hash : decode(work.shown.input.bytes);
      if (hash) copy({ text, name: "link.txt" }, lacksQuestion ? "copiedInPart" : "copied");
      else
        store.setToast("link", {
          words: words((say) => say.tooLargeForLink),
          offer: { text, name: "puzzle.txt" },
        });
    },
  };
}
