// A stretch of moves as a GIF. This runs in the worker.

import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { boardScene } from "./board-scene.js";
import { paintOnCanvas } from "./painters.js";

/** @import { BoardContent } from "./board-scene.js" */
/** @import { Colours } from "./painters.js" */

const SIZE = { width: 560, height: 315 };
const FRAMES_PER_STEP = 8;
const DELAY_MS = { flying: 40, landed: 160, ends: 1200 };
/**
 * The colour index of a pixel that has not changed. Using it makes the file a third of the size.
 */
const UNCHANGED = 255;

/**
 * @param {{ steps: BoardContent[], colours: Colours }} animation its first step has no move
 * @param {(share: number) => void} report
 */
export function encodeGif({ steps, colours }, report) {
  const { width, height } = SIZE;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true });
  /** @param {BoardContent} content */
  const pixels = (content) =>
    paintOnCanvas(canvas, boardScene(content, { ...SIZE, colours })).getImageData(
      0,
      0,
      width,
      height,
    ).data;

  const encoder = GIFEncoder();
  const palette = quantize(pixels(steps[0]), UNCHANGED);
  let shown = applyPalette(pixels(steps[0]), palette);
  const padded = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  encoder.writeFrame(shown, width, height, { palette: padded, delay: DELAY_MS.ends, dispose: 1 });

  steps.forEach(({ flight, ...step }, index) => {
    for (let frame = 1; flight && frame <= FRAMES_PER_STEP; frame++) {
      const hasLanded = frame === FRAMES_PER_STEP;
      const moving = hasLanded ? null : { ...flight, fraction: frame / FRAMES_PER_STEP };
      const next = applyPalette(pixels({ ...step, flight: moving }), palette);
      const changed = next.map((colour, at) => (colour === shown[at] ? UNCHANGED : colour));
      const delay =
        DELAY_MS[!hasLanded ? "flying" : index === steps.length - 1 ? "ends" : "landed"];
      encoder.writeFrame(changed, width, height, {
        delay,
        dispose: 1,
        transparent: true,
        transparentIndex: UNCHANGED,
      });
      shown = next;
    }
    report((index + 1) / steps.length);
  });
  encoder.finish();
  return encoder.bytes();
}
