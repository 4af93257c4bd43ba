import js from "@eslint/js";
import globals from "globals";

/**
 * Holds the direction of imports: views ← main → actions → player → work → engine → core.
 * @param {string[]} files
 * @param {string} allowed a pattern for everything that those files may import
 * @returns {import("eslint").Linter.Config}
 */
const mayImport = (files, allowed) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `^(?!(${allowed})$)`, message: "See docs/architecture.md." }] },
    ],
  },
});

const SIBLING = String.raw`\./[\w-]+\.js`;
/** What any layer may use: it holds no state, and knows neither the core nor the DOM. */
const SHARED = String.raw`\.\./(changes|frame|text|words/\w+|picture/\w+)\.js`;

export default [
  { ignores: ["dist", "pkg", "**/target"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // Tests and benchmarks hand functions to the browser, so they see both sets of globals.
    ignores: ["www/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["www/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "BigInt", message: "Firefox caps it at 2^20 bits." },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
  mayImport(["www/*.js"], String.raw`\./((engine|text)\.js|words/.*|picture/.*)`),
  mayImport(["www/main.js", "www/entry.js"], String.raw`\./.*`),
  mayImport(["www/engine.js"], "#core"),
  mayImport(["www/actions/*.js"], String.raw`${SIBLING}|${SHARED}|\.\./(engine|jobs|work/\w+)\.js`),
  mayImport(["www/work/*.js"], String.raw`${SIBLING}|${SHARED}|\.\./(engine|jobs)\.js`),
  mayImport(["www/views/**/*.js"], String.raw`\./kit/.*|${SHARED}|\.\./work/blank\.js`),
  mayImport(["www/views/kit/*.js"], String.raw`${SIBLING}|\.\./${SHARED}`),
  mayImport(["www/picture/*.js"], String.raw`${SIBLING}|${SHARED}|gifenc`),
  mayImport(["www/words/*.js"], SIBLING),
];
