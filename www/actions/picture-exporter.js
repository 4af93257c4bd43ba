// Saving the board: the position as a PNG or an SVG, and a stretch of moves as a GIF.

import { failureOf } from "../core/puzzle.js";
import { caption } from "../state/selectors.js";
import { CANCELLED } from "../core/jobs.js";
import { paintOnCanvas, paintSvg } from "../picture/painters.js";
import { ROWS } from "../picture/layout.js";
import { boardScene, subjectOf } from "../picture/board-scene.js";
import { blobOf } from "../base/text.js";
import { MAX_GIF_STEPS } from "../base/constants.js";
import { download } from "./download.js";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Colours } from "../picture/painters.js" */
/** @import { Subject } from "../picture/board-scene.js" */
/** @import { Store } from "../state/store.js" */
/** @typedef {ReturnType<typeof createPictures>} Pictures */

const STILL = { width: 800, height: 450, density: 2 };

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export function createPictures(store, jobs) {
  /** @param {Colours} colours */
  function still(colours) {
    const frame = { ...store.frame, flight: null, film: null, held: null };
    const subject = subjectOf(frame, frame.ask.picture("current", ROWS));
    const title = caption(frame.position, frame.say);
    return boardScene({ ...subject, title }, { ...STILL, colours });
  }

  /** The steps from here on, or from the start if this is the end. They move a copy of the puzzle. */
  async function steps() {
    const { ask, position, view, say } = store.frame;
    const copy = ask.fork();
    if (position.atEnd) copy.scrub(0);
    /** @type {Subject[]} */
    const subjects = [];
    let block;
    do {
      const flight = block && { block, fraction: 0 };
      const title = caption(copy.position(), say);
      subjects.push({ picture: copy.picture("current", ROWS), flight, title });
      // A grouped step may be a jump, and sixty of those would hold up the page.
      if (view.group > 1) await new Promise((resolve) => setTimeout(resolve));
    } while (subjects.length <= MAX_GIF_STEPS && (block = copy.stride(true, view.group)));
    copy.free();
    return subjects;
  }

  return {
    /** @param {Colours} colours */
    savePng(colours) {
      const { width, height, density } = STILL;
      const canvas = new OffscreenCanvas(width * density, height * density);
      paintOnCanvas(canvas, still(colours));
      canvas.convertToBlob().then((blob) => download(blob, "hanoi.png"));
    },
    /** @param {Colours} colours */
    saveSvg: (colours) =>
      download(new Blob([paintSvg(still(colours))], { type: "image/svg+xml" }), "hanoi.svg"),
    /** @param {Colours} colours */
    async saveGif(colours) {
      try {
        const bytes = await jobs.run("gif", { steps: await store.waitFor(steps()), colours });
        download(new Blob([blobOf(bytes)], { type: "image/gif" }), "hanoi.gif");
      } catch (thrown) {
        if (thrown !== CANCELLED) store.setToast("gif", failureOf(thrown));
      }
    },
  };
}
