// The graph of all states, with the solution's path and the current place.

import { changes } from "../base/change-detector.js";
import { mapScene, placeGraph } from "../picture/map-scene.js";
import { setText, within } from "./shared/dom.js";
import { createSurface } from "./shared/canvas.js";

/** @import { Graph } from "#core" */
/** @import { Hand } from "../actions/hand.js" */
/** @import { Draw, End, Frame } from "../types.js" */

/** How near, in pixels, the pointer must be to a node. */
const REACH = 22;
/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  /** @type {Frame} */
  let frame;
  /** @type {Graph | undefined} */
  let graph;
  /** @type {ReturnType<typeof placeGraph> | undefined} */
  let placed;
  /** @type {End} */
  let clickSets;
  /** The node under the pointer, or the one that the keys have reached. */
  let pointed = -1;

  const repaint = createSurface(canvas, (sheet) => {
    if (!graph) return undefined;
    if (needsPlacing(graph, sheet) || !placed) placed = placeGraph(graph, sheet);
    return mapScene(placed, frame.position.node, pointed);
  });

  const showsEveryDisk = () => graph?.depth === frame.puzzle.disks;
  const pick = () => showsEveryDisk() && pointed >= 0 && hand.setEndToNode(clickSets, pointed);

  /**
   * Points at the nearest node, if any is within `reach`.
   * @param {(x: number, y: number) => number} distance
   * @param {number} reach
   */
  function pointAt(distance, reach) {
    const distances = placed?.nodes.map(([x, y]) => distance(x, y)) ?? [];
    pointed = distances.indexOf(Math.min(reach, ...distances));
    setText(find("#map-node"), pointed < 0 ? "" : frame.ask.nodeLetters(pointed));
    canvas.style.cursor = pointed >= 0 && showsEveryDisk() ? "pointer" : "";
    repaint();
  }

  /** @param {MouseEvent} event */
  const follow = ({ offsetX, offsetY }) =>
    pointAt((x, y) => Math.hypot(x - offsetX, y - offsetY), REACH);
  canvas.onpointermove = follow;
  canvas.onpointerleave = canvas.onblur = () => pointAt(() => 1, 0);
  canvas.onclick = (event) => {
    follow(event);
    pick();
  };
  canvas.onkeydown = (event) => {
    if (event.key === "Enter") pick();
    const direction = DIRECTIONS[event.key];
    if (!direction || !placed) return;
    event.preventDefault();
    const [fromX, fromY] = placed.nodes[pointed] ?? placed.nodes[frame.position.node];
    pointAt((x, y) => {
      const distance = Math.hypot(x - fromX, y - fromY);
      const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
      // The present node is the last resort, for when nothing lies that way.
      return distance === 0 ? 1e6 : ahead > 0.4 * distance ? distance ** 2 / ahead : Infinity;
    }, 1e6);
  };

  /** @param {HTMLButtonElement} chosen */
  function choose(chosen) {
    clickSets = /** @type {End} */ (chosen.dataset.end);
    for (const button of ends) button.setAttribute("aria-pressed", String(button === chosen));
  }
  for (const button of ends) button.onclick = () => choose(button);
  choose(ends[0]);

  return (next) => {
    frame = next;
    const { ask, subject, puzzle, position, view, say } = frame;
    if (view.tab !== panel.id) return;
    if (needsGraph(subject)) graph = ask.map();
    if (!needsPaint(graph, position.node, say)) return;
    panel.classList.toggle("empty", !graph);
    if (!graph) return setText(find("#map-story"), say.noMap);
    const story = showsEveryDisk()
      ? say.mapStory(graph.points.length / 2, puzzle.totalBrief)
      : say.mapOfLargest(graph.depth, puzzle.totalBrief);
    setText(find("#map-story"), puzzle.rules === "cyclic" ? `${story} ${say.oneWay}` : story);
    find("#map-ends").hidden = !showsEveryDisk();
    return repaint();
  };
}
