/** @import * as api from "./types.js" */
import { Problem } from "./problem.js";
import { follow } from "./stream.js";
import { backoff, pause, Watchdog } from "./waiting.js";

const ATTEMPT_TIMEOUT = 15_000;

/** An idempotency key. `crypto.randomUUID` would be missing from a page on plain HTTP. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Paths are those of the OpenAPI document. Parameters fill a path's `{names}`, and the rest go in
 * the query. Whatever fails is a `Problem`.
 */
export class Client {
  #url;
  #options;

  /**
   * @param {string | URL} url Where the service is, without `/v1`.
   * @param {api.ClientOptions} [options]
   */
  constructor(url, options = {}) {
    this.#url = String(url).replace(/\/+$/, "");
    this.#options = options;
  }

  /**
   * Reads are retried while the service is away.
   * @template {api.PathFor<"get">} P
   * @param {P} path
   * @param {api.Parameters} [parameters]
   * @param {AbortSignal} [signal]
   * @returns {Promise<api.Result<P, "get">>}
   */
  get(path, parameters, signal) {
    return this.#persist("GET", path, { parameters, signal });
  }

  /**
   * Every item of a list, however many pages it has.
   * @template {api.PathFor<"get">} P
   * @param {P} path
   * @param {api.Parameters} [parameters]
   * @returns {Promise<api.Item<P>[]>}
   */
  async list(path, parameters) {
    /** @type {any} */
    let page = await this.get(path, parameters);
    const items = [...page.items];
    while (page.next != null) {
      page = await this.get(path, { ...parameters, after: page.next });
      items.push(...page.items);
    }
    return items;
  }

  /**
   * @template {api.PathFor<"post">} P
   * @param {P} path
   * @param {api.Parameters} [parameters]
   * @param {api.Body<P, "post"> | Blob} [body]
   * @returns {Promise<api.Result<P, "post">>}
   */
  post(path, parameters, body) {
    return this.#json("POST", path, { parameters, body });
  }

  /**
   * @template {api.PathFor<"patch">} P
   * @param {P} path
   * @param {api.Parameters} parameters
   * @param {api.Body<P, "patch">} body
   * @returns {Promise<api.Result<P, "patch">>}
   */
  patch(path, parameters, body) {
    return this.#json("PATCH", path, { parameters, body });
  }

  /**
   * @param {api.PathFor<"delete">} path
   * @param {api.Parameters} parameters
   * @returns {Promise<void>}
   */
  delete(path, parameters) {
    return this.#json("DELETE", path, { parameters });
  }

  /**
   * Send a command. It is retried under one key while the service is away, so it happens once.
   * @param {string} encounter
   * @param {api.CommandRequest} request
   * @param {api.CommandOptions} [options]
   * @returns {Promise<api.Reply>}
   */
  command(encounter, request, { key = newKey(), signal, ...parameters } = {}) {
    return this.#persist("POST", "/v1/encounters/{encounter}/commands", {
      parameters: { ...parameters, encounter },
      headers: { "Idempotency-Key": key },
      body: request,
      signal,
    });
  }

  /**
   * Follow an encounter, or a campaign's current one, until the signal aborts. A lost connection
   * is resumed; a refusal, such as a revoked token, is thrown.
   * @param {{ encounter: string } | { campaign: string }} what
   * @param {api.FollowOptions} [options]
   */
  follow(what, options = {}) {
    const path = "campaign" in what ? "/v1/campaigns/{campaign}" : "/v1/encounters/{encounter}";
    return follow((after, signal) => {
      const parameters = { ...what, after, actions: options.actions };
      return this.send("GET", `${path}/stream`, { parameters, signal });
    }, options);
  }

  /**
   * One attempt, and the bare response: for what is not JSON, such as an export.
   * @param {string} method
   * @param {string} path
   * @param {api.SendOptions} [options]
   */
  async send(method, path, { parameters, body, headers: extra, signal } = {}) {
    const headers = new Headers(extra);
    if (this.#options.token) headers.set("Authorization", `Bearer ${this.#options.token}`);
    const isJson = body !== undefined && !(body instanceof Blob);
    if (isJson) headers.set("Content-Type", "application/json");
    const request = { method, headers, signal, body: isJson ? JSON.stringify(body) : body };
    const response = await fetch(this.#address(path, parameters), request).catch(unreachable);
    if (!response.ok) throw await Problem.from(response);
    return response;
  }

  /**
   * @param {string} path
   * @param {api.Parameters} [parameters]
   */
  #address(path, parameters) {
    /** @type {api.Parameters} */
    const left = { lang: this.#options.language, as: this.#options.as, ...parameters };
    const filled = path.replace(/{(\w+)}/g, (_, name) => {
      const value = left[name];
      if (value == null) throw new TypeError(`${path} needs the parameter ${name}.`);
      delete left[name];
      return encodeURIComponent(value);
    });
    const url = new URL(this.#url + filled);
    for (const [name, value] of Object.entries(left)) {
      if (value != null) url.searchParams.set(name, String(value));
    }
    return url;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {api.SendOptions} options
   */
  async #json(method, path, options) {
    const response = await this.send(method, path, options);
    return response.status === 204 ? undefined : response.json().catch(unreachable);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {api.SendOptions} options
   */
  async #persist(method, path, options) {
    const deadline = Date.now() + (this.#options.patience ?? 60_000);
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog(ATTEMPT_TIMEOUT, options.signal);
      try {
        return await this.#json(method, path, { ...options, signal: watchdog.signal });
      } catch (error) {
        options.signal?.throwIfAborted();
        if (!(error instanceof Problem && error.transient)) throw error;
        const wait = (error.retryAfter ?? 0) * 1000 + backoff(failures);
        if (Date.now() + wait > deadline) throw error;
        await pause(wait, options.signal);
      } finally {
        watchdog.release();
      }
    }
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function unreachable(cause) {
  throw Problem.unreachable(cause);
}
