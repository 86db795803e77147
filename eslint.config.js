import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  // Tests run in Node and send functions into the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["public/offline.js"], languageOptions: { globals: globals.serviceworker } },
];
