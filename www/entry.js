// One script is both the page and its worker, so that the file carries the core's bindings only
// once.

import { serveJobs } from "./core/worker.js";
import { startPage } from "./main.js";

if (typeof document === "undefined") serveJobs();
else startPage(document.currentScript?.textContent ?? "");
