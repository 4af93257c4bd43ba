// Wiring: starts the core, then joins the actions to the views through the store.

import { createAddress } from "./actions/address.js";
import { createChecker } from "./actions/checker.js";
import { createExporter } from "./actions/exporter.js";
import { createHand } from "./actions/hand.js";
import { createJobs } from "./actions/jobs.js";
import { createJumper } from "./actions/jumper.js";
import { createLoader } from "./actions/loader.js";
import { compileEmbeddedCore } from "./embedded.js";
import * as engine from "./engine.js";
import { DEFAULT_MODULUS } from "./link.js";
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
import { mountLanguage, translate } from "./views/language.js";
import { mountMap } from "./views/map.js";
import { mountReading } from "./views/reading.js";
import { mountResult } from "./views/result.js";
import { mountShare } from "./views/share.js";
import { mountSkip } from "./views/skip.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/timeline.js";
import { mountTransport } from "./views/transport.js";
import { phrases, preferredLanguage, rememberLanguage } from "./words/index.js";

const language = preferredLanguage();

/** @param {WebAssembly.Module} module */
function run(module) {
  const store = createStore({
    language,
    say: phrases[language],
    errors: [],
    typedModulus: DEFAULT_MODULUS,
    remainder: { text: DEFAULT_MODULUS, modulus: "", value: "" },
    rate: 2,
    answer: { source: "" },
    panel: "cost",
    toast: null,
    pending: 0,
  });
  const player = createPlayer(store);
  const jobs = createJobs(store, { module, source: WORKER_SOURCE });
  const checker = createChecker(store, player);
  const loader = createLoader(store, player, () => {
    jobs.cancel();
    checker.check();
  });
  const jumper = createJumper(store, player, jobs);
  const hand = createHand(store, player, loader);
  const exporter = createExporter(store, jobs);
  const formats = engine.formats();

  loader.load({ source: "BCABABC" }, "auto");
  mountKeys(player, hand);
  store.drawWith([
    createAddress(store, { player, loader, jumper }),
    mountLanguage(find("#language"), (chosen) => {
      rememberLanguage(chosen);
      store.update({ language: chosen, say: phrases[chosen] });
    }),
    mountInput(find("#source"), loader, formats),
    mountReading(find("#source"), loader),
    mountExamples(find("#source"), loader, formats),
    mountError(find("#error"), loader),
    mountResult(find("#result"), loader),
    mountCheck(find("#checker"), checker),
    mountBoard(find("#board", HTMLCanvasElement), hand),
    mountInset(find("#stage .goal")),
    mountAnnouncer(find("#stage")),
    mountTimeline(find("#timeline"), player),
    mountTransport(find("#transport"), player, jumper),
    mountHand(find("#hand"), hand),
    mountTabs(find("#explain"), (panel) => store.update({ panel })),
    mountCost(find("#cost"), jumper),
    mountComparisons(find("#comparisons")),
    mountSkip(find("#skip")),
    mountMap(find("#map"), hand),
    mountShare(find("main"), exporter),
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

translate(language, phrases[language]);
startCore().then(run, apologise);
