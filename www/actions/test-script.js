// The test script: a Python file that runs a user's program on the cases of the current format.

import { CANCELLED, failureOf } from "../core/failure.js";
import { addressWith, linkBeforeInput } from "../document/link.js";
import { download } from "./download.js";
import TEMPLATE from "./test-script.py";

/** @import { Jobs } from "../core/jobs.js" */
/** @import { Store } from "../state/store.js" */

/**
 * @param {Store} store
 * @param {Jobs} jobs
 */
export async function saveTestScript(store, jobs) {
  const { summary, doc, strings } = store.state;
  const { format } = summary;
  const { rules, pegs } = doc.lastValidInput;
  try {
    const cases = await jobs.run("tests", format, rules, pegs);
    const tests = {
      words: strings.testScript,
      link: addressWith(linkBeforeInput(format, rules, pegs)),
      cases: cases.map(({ input, answer, ends }) => [input, answer, ends ?? null]),
    };
    // JSON never has three quotes in a row, so it cannot end the Python string that holds it.
    const script = TEMPLATE.replace('"""{}"""', () => `"""${JSON.stringify(tests)}"""`);
    download(new Blob([script], { type: "text/x-python" }), `test-${format}.py`);
  } catch (thrown) {
    if (thrown !== CANCELLED) store.setToast("tests", failureOf(thrown));
  }
}
