// The user's answer and its verdict.

import { changes } from "../base/change-detector.js";
import { describe, make, onTheBoard, setText, within } from "./shared/dom.js";

/** @import { Checker } from "../actions/checker.js" */
/** @import { Draw } from "../types.js" */
/** @import { TextBox } from "./shared/text-box.js" */

/**
 * @param {TextBox} box
 * @param {Checker} checker
 * @returns {Draw}
 */
export function mountCheck(box, checker) {
  const [result, showFault, playList] = ["#check-result", "#show-fault", "#play-list"].map((id) =>
    within(box.card)(id),
  );
  const isNew = changes();

  showFault.onclick = onTheBoard(checker.showFault);
  playList.onclick = onTheBoard(checker.playList);

  return ({ work, check, say, language }) => {
    box.show(work.answer, say);
    if (!isNew(check, language)) return;
    const { verdict, failure } = check;
    const lines =
      verdict?.words[language].split("\n").map((line) => make("p", {}, `${line}\n`)) ?? [];
    result.replaceChildren(...(failure ? describe(failure, language, box.goTo) : lines));
    result.dataset.verdict = verdict?.kind ?? "";
    playList.hidden = !verdict?.moves.length;
    showFault.hidden = !verdict?.faultyMove;
    setText(showFault, say.showFault(verdict?.faultyMove ?? 0));
  };
}
