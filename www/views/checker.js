// The user's answer and its verdict.

import { changeDetector } from "../base/change-detector.js";
import { failureNodes, make, setText, within } from "./shared/dom.js";

/** @import { Checker } from "../actions/checker.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/**
 * @param {TextBox} box
 * @param {Checker} checker
 * @param {() => void} saveTests
 * @returns {Draw}
 */
export function mountChecker(box, checker, saveTests) {
  const result = within(box.card)("#check-result");
  const showFault = within(box.card)("#show-fault");
  const playList = within(box.card)("#play-list");
  const hasChanged = changeDetector();

  showFault.onclick = checker.showFault;
  playList.onclick = checker.playList;
  within(box.card)("#save-tests").onclick = saveTests;

  return ({ doc, check, strings, language }) => {
    box.show(doc.answer, strings);
    if (!hasChanged(check, language)) return;
    const { verdict, failure } = check;
    const lines =
      verdict?.words[language].split("\n").map((line) => make("p", {}, `${line}\n`)) ?? [];
    result.replaceChildren(...(failure ? failureNodes(failure, language, box.select) : lines));
    result.dataset.verdict = verdict?.kind ?? "";
    playList.hidden = !verdict?.moves.length;
    showFault.hidden = !verdict?.faultyMove;
    setText(showFault, strings.showFault(verdict?.faultyMove ?? 0));
  };
}
