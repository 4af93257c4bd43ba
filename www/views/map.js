// The graph of all states, with the solution's path and the current place.

import { letter } from "../words/shared.js";
import { changes, setText, within } from "./kit/dom.js";
import { createSurface, write } from "./kit/surface.js";

/** @import { Draw, End, Frame, Graph } from "../types.js" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Sheet } from "./kit/surface.js" */

const MARGIN = 24;
/** How near, in pixels, the pointer must be to a node. */
const REACH = 22;

/**
 * The graph placed on a sheet. Its lines are kept as paths, since only the marker moves.
 * @param {Graph} graph
 * @param {Sheet} sheet
 */
function place({ depth, points, edges, path }, { width, height }) {
  const side = Math.min(width - 2 * MARGIN, (height - 2 * MARGIN) / Math.sin(Math.PI / 3));
  const tall = side * Math.sin(Math.PI / 3);
  /** @type {[number, number][]} */
  const nodes = Array.from({ length: points.length / 2 }, (_, node) => [
    (width - side) / 2 + side * points[2 * node],
    (height - tall) / 2 + tall * points[2 * node + 1],
  ]);
  const [lines, route] = [new Path2D(), new Path2D()];
  edges.forEach((node, index) => lines[index % 2 ? "lineTo" : "moveTo"](...nodes[node]));
  for (const [x, y] of depth <= 4 ? nodes : []) {
    lines.moveTo(x + 2, y);
    lines.arc(x, y, 2, 0, 2 * Math.PI);
  }
  for (const node of path) route.lineTo(...nodes[node]);
  return { nodes, lines, route };
}

/**
 * @param {Sheet} sheet
 * @param {[number, number]} point
 * @param {{ radius: number, fill: string, outline: string, isDiamond?: boolean }} style
 */
function paintMarker({ pen }, [x, y], { radius, fill, outline, isDiamond }) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth: 2 });
  pen.beginPath();
  if (isDiamond)
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ])
      pen.lineTo(x + across * radius, y + down * radius);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

/**
 * @param {HTMLElement} panel
 * @param {Hand} hand
 * @returns {Draw}
 */
export function mountMap(panel, hand) {
  const find = within(panel);
  const canvas = find("canvas", HTMLCanvasElement);
  const ends = [...panel.querySelectorAll("button")];
  const [needsGraph, needsPlacing, needsPaint] = [changes(), changes(), changes()];
  /** @type {Frame | undefined} */
  let frame;
  /** @type {Graph} */
  let graph;
  /** @type {ReturnType<typeof place>} */
  let placed;
  /** @type {End} */
  let clickSets;
  let hovered = -1;

  const repaint = createSurface(canvas, (sheet) => {
    if (frame?.panel !== panel.id) return;
    if (needsPlacing(graph, sheet)) placed = place(graph, sheet);
    const { pen, colours } = sheet;
    const { nodes, lines, route } = placed;
    Object.assign(pen, {
      strokeStyle: colours.post,
      lineWidth: graph.depth > 5 ? 0.8 : 1.3,
    }).stroke(lines);
    Object.assign(pen, { strokeStyle: colours.accent, lineWidth: 2.5, lineJoin: "round" }).stroke(
      route,
    );
    for (const peg of [0, 1, 2]) {
      const [x, y] = nodes[(peg * (nodes.length - 1)) / 2];
      write(sheet, letter(peg), {
        x: x + (peg - 1) * 16,
        y: y + (peg === 1 ? -16 : 8),
        size: 14,
        colour: colours.muted,
      });
    }
    const { ink, card, accent } = colours;
    paintMarker(sheet, nodes[graph.path[0]], { radius: 8, fill: card, outline: ink });
    paintMarker(sheet, nodes[graph.path[graph.path.length - 1]], {
      radius: 10,
      fill: ink,
      outline: card,
      isDiamond: true,
    });
    paintMarker(sheet, nodes[frame.position.node], { radius: 6, fill: accent, outline: card });
    if (!nodes[hovered]) return;
    paintMarker(sheet, nodes[hovered], { radius: 4, fill: card, outline: accent });
    write(sheet, frame.ask.nodeLetters(hovered), { x: 50, y: MARGIN, size: 15, colour: ink });
  });

  /** @param {MouseEvent} event */
  function nodeAt({ offsetX, offsetY }) {
    const distances = placed?.nodes.map(([x, y]) => Math.hypot(x - offsetX, y - offsetY)) ?? [];
    return distances.indexOf(Math.min(REACH, ...distances));
  }

  /** @param {HTMLButtonElement} chosen */
  function choose(chosen) {
    clickSets = /** @type {End} */ (chosen.dataset.end);
    for (const button of ends) button.setAttribute("aria-pressed", String(button === chosen));
  }

  const showsEveryDisk = () => graph.depth === frame?.puzzle.disks;
  for (const button of ends) button.onclick = () => choose(button);
  choose(ends[0]);
  canvas.onclick = (event) =>
    showsEveryDisk() && nodeAt(event) >= 0 && hand.setEndToNode(clickSets, nodeAt(event));
  canvas.onpointermove = canvas.onpointerleave = (event) => {
    hovered = event.type === "pointermove" ? nodeAt(event) : -1;
    canvas.style.cursor = hovered >= 0 && showsEveryDisk() ? "pointer" : "";
    repaint();
  };

  return (next) => {
    frame = next;
    const { ask, position, say } = frame;
    if (frame.panel !== panel.id) return;
    if (needsGraph(ask)) graph = ask.map();
    if (!needsPaint(graph, position.node, say)) return;
    setText(
      find("#map-story"),
      showsEveryDisk() ? say.mapStory(graph.points.length / 2) : say.mapOfLargest(graph.depth),
    );
    find("#map-ends").hidden = !showsEveryDisk();
    repaint();
  };
}
