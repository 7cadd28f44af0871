import { Problem } from "arbitre-client";
import { h } from "./dom.js";
import { refresh } from "./shell.js";

/** A form's requests: one is sent at a time, and a refusal is shown in the form. */
export class Submission {
  busy = false;
  #refusal = "";
  #explain;

  /** @param {(problem: Problem) => string} explain */
  constructor(explain) {
    this.#explain = explain;
  }

  /** @param {() => Promise<unknown>} request */
  async send(request) {
    if (this.busy) return;
    [this.busy, this.#refusal] = [true, ""];
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#refusal = this.#explain(error);
    } finally {
      this.busy = false;
      refresh();
    }
  }

  /** Why the last request was refused, if it was. */
  refusal() {
    return this.#refusal && h("p.refusal", { role: "alert" }, this.#refusal);
  }
}
