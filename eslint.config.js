import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  // Scripts without an extension are linted only if they are named.
  { files: ["tools/check-layers", "tools/make-pictures", "tools/soak"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**"], ignores: ["public/service-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests and tools run in Node and send functions into the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
