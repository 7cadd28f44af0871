import { refresh } from "../ui/shell.js";

/** @typedef {{ value?: any, coming?: Promise<any> }} Answer */

/** What the service has said of one version, each question being asked once. */
export class Answers {
  /** @type {Map<string, Answer>} */
  #current = new Map();
  /** @type {Map<string, any>} */
  #earlier = new Map();

  /**
   * Undefined until it comes, and null if it is refused.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} read
   * @returns {T | null | undefined}
   */
  ask(key, read) {
    return (this.#current.get(key) ?? this.#put(key, read)).value;
  }

  /**
   * The same, but meanwhile it is the previous version's, so that nothing blinks.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} read
   * @returns {T | undefined}
   */
  latest(key, read) {
    return this.ask(key, read) ?? this.#earlier.get(key);
  }

  /**
   * For what cannot go on without it. One that failed is asked again.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} read
   * @returns {Promise<T>}
   */
  async waitFor(key, read) {
    const known = this.#current.get(key);
    const answer = known && known.value !== null ? known : this.#put(key, read);
    const value = answer.value ?? (await answer.coming);
    // A version may have come in the meantime.
    this.#earlier.set(key, value);
    return value;
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  know(key, value) {
    this.#current.set(key, { value });
  }

  forgetFailures() {
    this.#current = new Map([...this.#current].filter(([, { value }]) => value !== null));
  }

  /** Everything is to be asked again. */
  renew() {
    const kept = [...this.#current].map(([key, { value }]) => [
      key,
      value ?? this.#earlier.get(key),
    ]);
    this.#earlier = new Map(/** @type {[string, any][]} */ (kept));
    this.#current = new Map();
  }

  /**
   * @param {string} key
   * @param {() => Promise<unknown>} read
   */
  #put(key, read) {
    /** @type {Answer} */
    const answer = { coming: read() };
    this.#current.set(key, answer);
    answer.coming
      ?.catch(() => null)
      .then((value) => (answer.value = value))
      .then(refresh);
    return answer;
  }
}
