// The small picture beside the board: the goal, or the start while the goal is being edited.

import { changes } from "../base/change-detector.js";
import { ROWS } from "../picture/layout.js";
import { insetScene } from "../picture/board-scene.js";
import { setText, within } from "./shared/dom.js";
import { createSurface } from "./shared/canvas.js";

/** @import { Picture } from "#core" */
/** @import { Draw } from "../types.js" */

/**
 * @param {HTMLElement} figure
 * @returns {Draw}
 */
export function mountInset(figure) {
  const find = within(figure);
  const needsPaint = changes();
  /** @type {Picture | undefined} */
  let picture;
  const repaint = createSurface(
    find("canvas", HTMLCanvasElement),
    (sheet) => picture && insetScene(picture, sheet),
  );

  const caption = find("figcaption");
  return ({ ask, subject, work, say }) => {
    const end = work.mode === "goal" ? "start" : "goal";
    setText(caption, say[end]);
    if (!needsPaint(subject, end)) return;
    picture = ask.picture(end, ROWS / 2);
    repaint();
  };
}
