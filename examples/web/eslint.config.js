import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["pkg/", "target/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/*.js"], languageOptions: { globals: globals.node } },
];
