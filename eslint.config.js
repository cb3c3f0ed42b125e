import js from "@eslint/js";
import globals from "globals";

/** A folder of assets/ may import only from those before it. */
const FOLDERS =
  "base numbers state words drawing page transport publish table paste lawyers coin lessons student notebook".split(" "); // prettier-ignore

const oneWay = FOLDERS.map((folder, place) => {
  const regex = `^\\.\\./(?!(${FOLDERS.slice(0, place).join("|")})/)`;
  const message = "Imports run one way: see FOLDERS in eslint.config.js.";
  return {
    files: [`assets/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
});

export default [
  { ignores: [".venv/", "build/", "assets/built/"] },
  js.configs.recommended,
  {
    languageOptions: {
      globals: globals.browser,
    },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  ...oneWay,
  { files: ["scripts/build.js", "tests/assets/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/measure.js"], languageOptions: { sourceType: "script" } },
];
