import shared from "../../eslint.config.js";

const FOUNDRY = ["ChatMessage", "Combat", "CONFIG", "foundry", "game", "Hooks", "ui"];

export default [
  ...shared,
  { languageOptions: { globals: Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])) } },
];
