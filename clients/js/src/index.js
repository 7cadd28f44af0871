export { Client, newKey } from "./client.js";
export { Problem } from "./problem.js";
