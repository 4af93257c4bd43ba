// Finds or installs what the tests run, such as `node scripts/test-tools.js chromium python`.

import {
  HAS_WEBKIT_GTK,
  chromiumPath,
  ensureKoreanFont,
  firefoxPath,
  pythonPath,
  webkitDriverCommand,
} from "./browsers.js";

/** @type {Record<string, () => unknown>} */
const TOOLS = {
  chromium: chromiumPath,
  firefox: firefoxPath,
  webkit: () => HAS_WEBKIT_GTK && webkitDriverCommand(),
  python: pythonPath,
  korean: ensureKoreanFont,
};

for (const name of process.argv.slice(2)) TOOLS[name]();
