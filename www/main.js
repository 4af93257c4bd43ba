// Wiring: starts the core, then joins the actions to the views through the store.

import { createChecker } from "./actions/checker.js";
import { createExporter } from "./actions/text-exporter.js";
import { createHand } from "./actions/hand.js";
import { createJumper } from "./actions/jumper.js";
import { createLoader } from "./actions/loader.js";
import { createPictures } from "./actions/picture-exporter.js";
import { compileEmbeddedCore } from "./core/embedded.js";
import * as engine from "./core/puzzle.js";
import { createJobs } from "./core/jobs.js";
import { createPlayer } from "./actions/player.js";
import { createStore } from "./state/store.js";
import { mountAnnouncer } from "./views/caption.js";
import { mountBoard } from "./views/board.js";
import { mountCheck } from "./views/checker.js";
import { mountComparisons } from "./views/comparisons.js";
import { mountCost } from "./views/cost.js";
import { mountError } from "./views/error.js";
import { mountExamples } from "./views/examples.js";
import { mountHand } from "./views/hand-bar.js";
import { mountInput } from "./views/input.js";
import { mountInset } from "./views/goal-preview.js";
import { mountKeys } from "./views/keyboard.js";
import { find } from "./views/shared/dom.js";
import { mountTextBox } from "./views/shared/text-box.js";
import { mountLanguage, translate } from "./views/language.js";
import { mountMap } from "./views/map.js";
import { mountReading } from "./views/read-as.js";
import { mountRecursion } from "./views/recursion.js";
import { mountResult } from "./views/result.js";
import { mountSetup } from "./views/setup.js";
import { mountShare } from "./views/share.js";
import { mountSkip } from "./views/skip.js";
import { mountStatus } from "./views/page-status.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/scrubber.js";
import { mountToasts } from "./views/toasts.js";
import { mountTransfers } from "./views/paste-drop.js";
import { mountTransport } from "./views/transport.js";
import { phrases, preferredLanguage, rememberLanguage } from "./i18n/index.js";
import { followAddress } from "./document/navigation.js";
import { DEFAULT_VIEW } from "./document/defaults.js";
import { createDesk } from "./document/editor.js";

/**
 * @param {Parameters<typeof createJobs>[1]} worker
 * @param {import("./types.js").Language} language
 */
async function run(worker, language) {
  const store = createStore({
    language,
    say: phrases[language],
    view: DEFAULT_VIEW,
    errors: {},
    toasts: {},
    pending: 0,
    cannotSave: false,
  });
  const { setView } = store;
  const jobs = createJobs(store, worker);
  const desk = createDesk(store, jobs);
  const keepAddress = await followAddress(store, desk);
  const player = createPlayer(store, desk);
  const loader = createLoader(store, desk, jobs);
  const checker = createChecker(store, desk, player, jobs);
  const jumper = createJumper(store, desk, player, jobs);
  const hand = createHand(store, desk, player, loader);
  const exporter = createExporter(store, desk, jobs);
  const { formats, maxDisks } = engine.catalogue();
  const [input, answer] = [
    mountTextBox(find("#source"), loader),
    mountTextBox(find("#checker"), checker),
  ];

  mountTransfers(input, answer);
  mountShare(exporter, createPictures(store, jobs));
  mountKeys({ player, hand, desk }, () => {
    if (store.frame.held) hand.release();
    else if (store.frame.film) player.endFilm();
    else setView({ isPresenting: false });
  });
  store.drawWith([
    keepAddress,
    exporter.withdrawOffers,
    mountLanguage(find("#language"), (chosen) => {
      rememberLanguage(chosen);
      store.update({ language: chosen, say: phrases[chosen] });
    }),
    mountSetup(find("#setup"), loader, setView, maxDisks),
    mountInput(input, loader, formats),
    mountReading(find("#source"), loader),
    mountExamples(find("#source"), loader, formats),
    mountError(find("#error"), loader, input),
    mountResult(find("#result"), loader),
    mountCheck(answer, checker),
    mountBoard(find("#board", HTMLCanvasElement), hand),
    mountInset(find("#stage .goal")),
    mountAnnouncer(find("#stage")),
    mountTimeline(find("#timeline"), jumper),
    mountTransport(find("#transport"), { player, jumper, setView }),
    mountHand(find("#hand"), hand, desk),
    mountTabs(find("#explain"), (tab) => setView({ tab })),
    mountCost(find("#cost"), jumper),
    mountComparisons(find("#comparisons")),
    mountRecursion(find("#recursion"), jumper),
    mountSkip(find("#skip"), player),
    mountMap(find("#map"), hand),
    mountToasts(find("#toasts"), exporter),
    mountStatus(find("main")),
  ]);
}

function apologise() {
  find("#unsupported").hidden = false;
  find("main").hidden = find("footer").hidden = true;
  for (const button of document.querySelectorAll("header button")) button.remove();
}

async function startCore() {
  const module = await compileEmbeddedCore();
  await engine.start(module);
  return module;
}

/** @param {string} script the page's own, which its workers run too */
export function startPage(script) {
  const language = preferredLanguage();
  translate(language, phrases[language]);
  startCore().then((module) => run({ module, script }, language), apologise);
}
