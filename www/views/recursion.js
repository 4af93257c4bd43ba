// The recursion, in step with the board: the program, the open calls and the move in binary.

import { changeDetector } from "../base/change-detector.js";
import { make, setText, syncChildren, within } from "./shared/dom.js";

/** @import { Binary, Listing, OpenCall } from "#core" */
/** @import { Jumper } from "../actions/jumper.js" */
/** @import { Draw, State } from "../types.js" */

/** @type {(element: HTMLElement, listings: Listing[]) => void} */
function showProgram(element, listings) {
  syncChildren(
    element,
    listings,
    () => make("pre", {}),
    (block, { lines, lit }, index) => {
      // An outer routine's lit line is the call that it is waiting on.
      const isInnermost = listings.slice(index + 1).every((inner) => inner.lit === undefined);
      syncChildren(
        block,
        lines,
        () => make("span", {}),
        (line, text, number) => {
          setText(line, `${text}\n`);
          line.className = number !== lit ? "" : isInnermost ? "lit" : "waits";
        },
      );
    },
  );
}

/** @type {(element: HTMLElement, binary: Binary | undefined, state: State) => void} */
function showBinary(element, binary, { strings, playhead, currentCase }) {
  element.style.visibility = binary ? "" : "hidden";
  element.hidden = currentCase.rules !== "classic" || currentCase.pegs > 3;
  if (!binary) return;
  setText(within(element)("p"), strings.binary[binary.counted]);
  const createDigit = () => make("li", {}, make("b", {}), make("small", {}));
  syncChildren(within(element)("ol"), binary.digits, createDigit, (item, { disk, isSet }) => {
    setText(item.children[0], isSet ? "1" : "0");
    setText(item.children[1], disk > 999 ? `…${String(disk).slice(-2)}` : String(disk));
    item.className = disk === playhead.lastMove?.largest ? "lit" : "";
  });
}

/**
 * @param {HTMLElement} panel
 * @param {Jumper} jumper
 * @returns {Draw}
 */
export function mountRecursion(panel, jumper) {
  const find = within(panel);
  const stack = find("#call-stack");
  const tree = find("#call-tree");
  const scroller = find(".calls");
  const hasChanged = changeDetector();
  const hasOtherDepth = changeDetector();
  find("#step-over").onclick = jumper.stepOver;
  find("#step-out").onclick = jumper.stepOut;

  /** Whether calls between this one and the one above it are left out. */
  const followsGap = (/** @type {OpenCall} */ call, /** @type {number} */ index) =>
    index === 1 && call.depth > 1;

  /** @param {OpenCall[]} calls */
  function showStack(calls) {
    syncChildren(
      stack,
      calls,
      () => make("li", {}, make("button", {})),
      (item, call, index) => {
        item.className = followsGap(call, index) ? "gap" : "";
        setText(item.children[0], call.name);
        item.onclick = () => jumper.jumpToLine(call.depth, 0, call);
      },
    );
  }

  /** @type {(calls: OpenCall[], state: State) => void} */
  function showTree(calls, { strings }) {
    syncChildren(
      tree,
      calls,
      () => make("li", {}),
      (row, call, index) => {
        row.className = followsGap(call, index) ? "gap" : "";
        syncChildren(
          row,
          call.branches,
          () => make("button", {}),
          (button, branch) => {
            setText(button, branch.short);
            button.className = `${branch.progress} ${branch.isMove ? "move" : "call"}`;
            button.title =
              button.ariaLabel = `${branch.short}, ${branch.name}, ${strings.progressOf[branch.progress]}`;
            button.onclick = () => jumper.jumpToLine(call.depth, branch.line, branch);
          },
        );
      },
    );
  }

  return (state) => {
    const { core, playhead, settings, strings } = state;
    if (settings.tab !== panel.id || !hasChanged(playhead, strings)) return;
    const recursion = core.recursion();
    panel.classList.toggle("empty", !recursion);
    setText(
      find("#recursion-story"),
      recursion ? "" : state.currentCase.isSearched ? strings.searched : strings.ownMovesShown,
    );
    showStack(recursion?.hasBegun ? recursion.calls : []);
    if (!recursion) return;
    showProgram(find("#program"), recursion.listings);
    showTree(recursion.calls, state);
    showBinary(find("#binary"), recursion.binary, state);
    find("#step-over").ariaDisabled = find("#step-out").ariaDisabled = String(playhead.atEnd);
    // Keeps the innermost calls in sight, since they are the ones that change.
    if (hasOtherDepth(recursion.calls.length)) scroller.scrollTop = 1e6;
  };
}
