import js from "@eslint/js";
import imports from "eslint-plugin-import";
import globals from "globals";

export default [
  { ignores: [".venv/", "**/node_modules/", "dist/"] },
  js.configs.recommended,
  {
    plugins: { import: imports },
    languageOptions: { ecmaVersion: "latest", globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "import/named": "error",
      "import/no-cycle": "error",
      "import/no-unresolved": ["error", { ignore: ["^node:"] }],
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
