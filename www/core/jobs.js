// Slow work, in workers that show their progress and can be cancelled. Each kind of task runs once
// at a time, and leaves the other kinds alone.

import { bilingual, pageFailure } from "../i18n/index.js";
import { CANCELLED, CRASHED } from "./failure.js";

/** @import { Store } from "../state/store.js" */
/** @import { Tasks } from "./tasks.js" */
/** @import { Reply } from "./worker.js" */
/** @typedef {ReturnType<typeof createJobs>} Jobs */

/**
 * @param {Store} store
 * @param {{ module: WebAssembly.Module, script: string }} worker the core, and the worker's script
 */
export function createJobs(store, { module, script }) {
  /** Made for the first job, so that it does not delay the first answer. @type {string} */
  let scriptUrl;
  /** How each running job is ended. @type {Map<string, (reply: Reply) => void>} */
  const running = new Map();

  /** @param {string} task */
  const cancel = (task) => running.get(task)?.({ failure: CANCELLED });

  /**
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {Parameters<Tasks[Task]>} args
   * @returns {Promise<Awaited<ReturnType<Tasks[Task]>>>}
   */
  function run(task, ...args) {
    cancel(task);
    scriptUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(scriptUrl);
    const doing = bilingual((strings) => strings.doing[task]);
    return store.waitFor(
      new Promise((resolve, reject) => {
        /** @param {Reply} reply */
        function receive({ progress, result, failure, hasCrashed }) {
          if (running.get(task) !== receive) return;
          if (progress !== undefined) return store.setToast(task, { words: doing, progress });
          running.delete(task);
          worker.terminate();
          store.setToast(task);
          if (hasCrashed) reject(CRASHED);
          else if (failure) reject(failure);
          else resolve(/** @type {Awaited<ReturnType<Tasks[Task]>>} */ (result));
        }
        running.set(task, receive);
        worker.onmessage = ({ data }) => receive(data);
        worker.onerror = () => receive({ failure: pageFailure((strings) => strings.workerFailed) });
        worker.postMessage({ module, task, args });
        receive({ progress: 0 });
      }),
    );
  }

  return { run, cancel };
}
