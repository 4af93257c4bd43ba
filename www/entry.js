// One script is both the page and its worker, so that the file carries the core's glue only once.

import { startPage } from "./main.js";
import { serveJobs } from "./core/worker.js";

if (typeof document === "undefined") serveJobs();
else startPage(document.currentScript?.textContent ?? "");
