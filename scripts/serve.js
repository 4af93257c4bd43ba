// Serves the built page, on $PORT or 8080, or on any free port if that one is taken.

import { join } from "node:path";
import { serve } from "./server.js";
import { root } from "./shell.js";

const page = join(root, "dist/index.html");
const files = { "/": page, "/index.html": page };
const { url } = await serve(files, Number(process.env.PORT ?? 8080)).catch(() => serve(files));
console.log(`Hanoi Lens is at ${url}`);
