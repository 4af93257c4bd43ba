// Slow conversions, one at a time, in a worker that shows its progress and can be cancelled.

import { words } from "../words/index.js";

/** @import { Failure } from "../types.js" */
/** @import { Store } from "../store.js" */
/** @typedef {typeof import("../worker.js").tasks} Tasks */
/** @typedef {ReturnType<typeof createJobs>} Jobs */

/**
 * @param {Store} store
 * @param {{ module: WebAssembly.Module, source: string }} worker the core, and the worker's script
 */
export function createJobs(store, { module, source }) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Worker | null} */
  let running = null;

  function cancel() {
    if (!running) return;
    running.terminate();
    running = null;
    store.update({ toast: null, pending: store.frame.pending - 1 });
  }

  /**
   * Neither callback is called if the job is cancelled.
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {Parameters<Tasks[Task]>} args
   * @param {(result: ReturnType<Tasks[Task]>) => void} onResult
   * @param {(failure: Failure) => void} [onFailure]
   */
  function run(task, args, onResult, onFailure = (toast) => store.update({ toast })) {
    cancel();
    const worker = (running = new Worker(address));
    /** @param {number} progress */
    const show = (progress) =>
      store.update({ toast: { words: words((say) => say.converting), progress } });
    /** @param {{ progress?: number, result?: any, failure?: Failure }} message */
    function receive({ progress, result, failure }) {
      if (worker !== running) return;
      if (progress !== undefined) return show(progress);
      cancel();
      if (failure) onFailure(failure);
      else onResult(result);
    }
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ failure: { words: words((say) => say.workerFailed) } });
    worker.postMessage({ module, task, args });
    store.update({ pending: store.frame.pending + 1 });
    show(0);
  }

  return { run, cancel };
}
