// Builds pkg/ (the npm package) and dist/index.html (the whole page in one file).
// `node scripts/build.js page` builds only the page.

import { bundlePage } from "./bundle.js";
import { compilePackage, compilePageCore } from "./compile.js";
import { stop } from "./shell.js";
import { wasmEnvironment } from "./toolchain.js";

const [only] = process.argv.slice(2);
if (only && only !== "page") stop("Usage: node scripts/build.js [page]");

const env = wasmEnvironment();
if (!only) compilePackage(env);
compilePageCore(env);
bundlePage();
