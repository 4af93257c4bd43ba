// Wiring: starts the core, then joins the actions to the views through the store.

import { createChecker } from "./actions/checker.js";
import { createExporter } from "./actions/exporter.js";
import { createHand } from "./actions/hand.js";
import { createJumper } from "./actions/jumper.js";
import { createLoader } from "./actions/loader.js";
import { createPictures } from "./actions/pictures.js";
import { compileEmbeddedCore } from "./embedded.js";
import * as engine from "./engine.js";
import { createJobs } from "./jobs.js";
import { createPlayer } from "./player.js";
import { createStore } from "./store.js";
import { mountAnnouncer } from "./views/announcer.js";
import { mountBoard } from "./views/board.js";
import { mountCheck } from "./views/check.js";
import { mountComparisons } from "./views/comparisons.js";
import { mountCost } from "./views/cost.js";
import { mountError } from "./views/error.js";
import { mountExamples } from "./views/examples.js";
import { mountHand } from "./views/hand.js";
import { mountInput } from "./views/input.js";
import { mountInset } from "./views/inset.js";
import { mountKeys } from "./views/keys.js";
import { find } from "./views/kit/dom.js";
import { mountTextBox } from "./views/kit/text-box.js";
import { mountLanguage, translate } from "./views/language.js";
import { mountMap } from "./views/map.js";
import { mountReading } from "./views/reading.js";
import { mountRecursion } from "./views/recursion.js";
import { mountResult } from "./views/result.js";
import { mountSetup } from "./views/setup.js";
import { mountShare } from "./views/share.js";
import { mountSkip } from "./views/skip.js";
import { mountStatus } from "./views/status.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/timeline.js";
import { mountToasts } from "./views/toasts.js";
import { mountTransfers } from "./views/transfers.js";
import { mountTransport } from "./views/transport.js";
import { phrases, preferredLanguage, rememberLanguage } from "./words/index.js";
import { followAddress } from "./work/address.js";
import { DEFAULT_VIEW } from "./work/blank.js";
import { createDesk } from "./work/desk.js";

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
    mountTimeline(find("#timeline"), player),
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
