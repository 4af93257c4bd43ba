// The small picture beside the board: the goal, or the start while the goal is being edited.

import { changes, setText, within } from "./kit/dom.js";
import { arrange, paintPosts, paintShape } from "./kit/piles.js";
import { createSurface } from "./kit/surface.js";

/** @import { Draw, End, Queries } from "../types.js" */

/**
 * @param {HTMLElement} figure
 * @returns {Draw}
 */
export function mountInset(figure) {
  const find = within(figure);
  const needsPaint = changes();
  /** @type {{ ask: Queries, end: End } | undefined} */
  let subject;

  const repaint = createSurface(find("canvas", HTMLCanvasElement), (sheet) => {
    if (!subject) return;
    const room = { floor: sheet.height - 3, ceiling: 5, tallestDisk: 8 };
    const picture = subject.ask.picture(subject.end, Math.floor(room.floor - room.ceiling));
    paintPosts(sheet, room, 3);
    for (const shape of arrange(picture, sheet.width, room).shapes) paintShape(sheet, shape);
  });

  const caption = find("figcaption");
  return ({ ask, mode, say }) => {
    const end = mode === "goal" ? "start" : "goal";
    subject = { ask, end };
    setText(caption, say[end]);
    if (needsPaint(ask, end)) repaint();
  };
}
