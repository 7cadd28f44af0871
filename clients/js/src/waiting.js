const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;

/**
 * Milliseconds to wait after some failures. Jitter keeps clients from all coming back at once.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures) * (0.5 + Math.random() / 2);
}

/**
 * Resolves after a while, or as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/** Aborts with its parent, or when it has not been fed for a while. */
export class Watchdog {
  #controller = new AbortController();
  #abort = () => this.#controller.abort();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #milliseconds;
  #parent;
  signal = this.#controller.signal;

  /**
   * @param {number} milliseconds
   * @param {AbortSignal} [parent]
   */
  constructor(milliseconds, parent) {
    this.#milliseconds = milliseconds;
    this.#parent = parent;
    parent?.addEventListener("abort", this.#abort);
    if (parent?.aborted) this.#abort();
    this.feed();
  }

  feed() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#abort, this.#milliseconds);
  }

  /** Drop whatever is left of the request. */
  release() {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener("abort", this.#abort);
    this.#abort();
  }
}
