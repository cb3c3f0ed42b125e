import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "assets/built/"] },
  js.configs.recommended,
  {
    languageOptions: {
      globals: globals.browser,
    },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["scripts/build.js", "tests/assets/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/measure.js"], languageOptions: { sourceType: "script" } },
];
