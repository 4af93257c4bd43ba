// Runs one slow task on a core of its own, so that ending the worker cancels it.

import * as engine from "./engine.js";
import { encodeGif } from "./picture/gif.js";

/** @import { Failure } from "#core" */
/** @import { Reading } from "./types.js" */
/** @typedef {typeof tasks} Tasks */
/** @typedef {{ progress?: number, result?: unknown, failure?: Failure }} Reply */
/** @typedef {{ module: WebAssembly.Module, task: keyof Tasks, args: unknown[] }} Request */

/** @type {(reply: Reply, transfer?: Transferable[]) => void} */
const send = (reply, transfer) => postMessage(reply, { transfer });

/** @param {number} progress */
const report = (progress) => send({ progress });

const tasks = {
  /** @param {string} number */
  digits: (number) => engine.allDigits(number, report),
  /** @param {Reading} reading */
  answer: (reading) => engine.openPuzzle(reading).wholeAnswer(report),
  /** @type {(text: string, length: string) => string} */
  jump: (text, length) => engine.evaluate(text, length, report),
  random: engine.generate,
  /** @param {Parameters<typeof encodeGif>[0]} reel */
  gif: (reel) => encodeGif(reel, report),
};

/** @param {Request} request */
async function perform({ module, task, args }) {
  await engine.start(module);
  /** @type {unknown} */
  const result = await Reflect.apply(tasks[task], undefined, args);
  const parts =
    result instanceof Object && !ArrayBuffer.isView(result) ? Object.values(result) : [result];
  send(
    { result },
    parts.filter(ArrayBuffer.isView).map((part) => part.buffer),
  );
}

export function serveJobs() {
  addEventListener("message", ({ data }) => {
    perform(data)
      .catch((thrown) => send({ failure: engine.failureOf(thrown) }))
      // Unlike a rejection here, a reported error reaches the page.
      .catch((bug) => reportError(bug));
  });
}
