// The user's answer and its verdict.

import { changes, describe, find, make, setText, within } from "./kit/dom.js";
import { mountTextBox } from "./kit/text-box.js";

/** @import { Draw } from "../types.js" */
/** @import { Checker } from "../actions/checker.js" */

/**
 * @param {HTMLElement} card
 * @param {Checker} checker
 * @returns {Draw}
 */
export function mountCheck(card, checker) {
  const [result, showFault, playList] = ["#check-result", "#show-fault", "#play-list"].map((id) =>
    within(card)(id),
  );
  const showText = mountTextBox(card, card, { onText: checker.check, onFile: checker.checkFile });
  const isNew = changes();

  /** @param {() => void} action */
  const onTheBoard = (action) => () => {
    action();
    find("#stage").scrollIntoView({ block: "nearest" });
  };
  showFault.onclick = onTheBoard(checker.showFault);
  playList.onclick = onTheBoard(checker.playList);

  return ({ answer, check, say, language }) => {
    showText(answer, say, say.checkHint);
    if (!isNew(check, language)) return;
    const { verdict, failure } = check;
    const lines =
      verdict?.words[language].split("\n").map((line) => make("p", {}, `${line}\n`)) ?? [];
    result.replaceChildren(...(failure ? describe(failure, language) : lines));
    result.dataset.verdict = verdict?.kind ?? "";
    playList.hidden = !verdict?.legalMoves;
    showFault.hidden = !verdict?.faultyMove;
    setText(showFault, say.showFault(verdict?.faultyMove ?? 0));
  };
}
