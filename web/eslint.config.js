import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { files: ["page/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["page/first.js"], languageOptions: { sourceType: "script" } },
  { files: ["workers/**"], languageOptions: { globals: { ...globals.serviceworker, ...globals.worker } } },
  { files: ["tools/**", "tests/**", "*.js"], languageOptions: { globals: globals.node } },
];
