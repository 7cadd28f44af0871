import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "**/dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and notes must stay text.",
        })),
      ],
    },
  },
  { files: ["tests/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
