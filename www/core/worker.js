// Runs one slow task on a core of its own, so that ending the worker cancels it.

import * as engine from "./puzzle.js";
import { encodeGif } from "../picture/gif.js";
import { blobOf, bytesOf } from "../base/text.js";

/** @import { Failure, Opened, Prepared, Spot, Summary, Verdict } from "#core" */
/** @import { Input } from "../types.js" */
/** @typedef {typeof tasks} Tasks */
/** @typedef {{ progress?: number, result?: unknown, failure?: Failure }} Reply */
/** @typedef {{ module: WebAssembly.Module, task: keyof Tasks, args: unknown[] }} Request */

/** @type {(reply: Reply, transfer?: Transferable[]) => void} */
const send = (reply, transfer) => postMessage(reply, { transfer });

/** @param {number} progress */
const report = (progress) => send({ progress });

/** @type {(text: Blob, reading: Omit<Input, "text">) => Promise<{ serialized: Uint8Array, summary: Summary }>} */
async function read(text, reading) {
  const { puzzle, summary } = /** @type {Opened} */ (
    engine.openText(await bytesOf(text), reading, report)
  );
  return { serialized: puzzle.pack(), summary };
}

/** A long text comes with its blob, since making that takes as long as a copy. */
const withBlob = (/** @type {Uint8Array} */ bytes) => ({ bytes, blob: blobOf(bytes) });

/** @param {Blob} file */
async function recoded(file) {
  const bytes = await bytesOf(file);
  return withBlob(engine.recode(bytes) ?? bytes);
}

/** @type {(spot: Spot, length: string, rules: string) => Prepared} */
const prepare = ({ exact, steps }, length, rules) =>
  engine.evaluate(exact, steps, length, rules, report);

const tasks = {
  reading: read,
  shown: read,
  inputFile: recoded,
  answerFile: recoded,
  /** @type {(serialized: Uint8Array, caseIndex: number, answer: Blob) => Promise<Verdict>} */
  async check(serialized, caseIndex, answer) {
    const puzzle = engine.unpack(serialized);
    puzzle.selectCase(caseIndex);
    return puzzle.check(await bytesOf(answer));
  },
  /** @param {string} number */
  digits: (number) => engine.allDigits(number, report),
  /** @param {Uint8Array} serialized */
  answer: (serialized) => engine.unpack(serialized).wholeAnswer(report),
  jump: prepare,
  place: prepare,
  /** @param {Parameters<typeof engine.generate>} args */
  random: (...args) => withBlob(engine.generate(...args)),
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
