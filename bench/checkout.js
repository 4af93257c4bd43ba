// A built checkout of the project, and what has been measured of it.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stop } from "../scripts/shell.js";

/**
 * One measurement, or a few that belong together. It is short, so that two checkouts can take turns.
 * @typedef {(checkout: Checkout) => void | Promise<void>} Trial
 */

export class Checkout {
  /** Each name has one value a trial. Less is better in all. @type {Map<string, number[]>} */
  samples = new Map();

  /** @param {string} folder */
  constructor(folder) {
    /** @param {string} path */
    function built(path) {
      const file = resolve(folder, path);
      if (!existsSync(file)) stop(`${file} is missing. docs/contributing.md says how to build it.`);
      return file;
    }
    this.folder = folder;
    this.hanoi = built("target/release/hanoi");
    this.library = built("target/release/examples/bench-library");
    this.pageUrl = pathToFileURL(built("dist/index.html")).href;
    this.packageFiles = {
      "/hanoi_lens.js": built("pkg/hanoi_lens.js"),
      "/hanoi_lens_bg.wasm": built("pkg/hanoi_lens_bg.wasm"),
    };
  }

  /**
   * @param {string} name
   * @param {number} value milliseconds, unless the name gives another unit
   */
  record(name, value) {
    this.samples.set(name, [...(this.samples.get(name) ?? []), value]);
  }

  /** @param {string} name */
  recorded(name) {
    const values = this.samples.get(name);
    if (!values) throw new Error(`Nothing was measured as "${name}"`);
    return values;
  }
}
