/** @import * as api from "./types.js" */
import { Problem } from "./problem.js";
import { Sightings } from "./sightings.js";
import { follow } from "./stream.js";
import { backoff, pause, Watchdog } from "./waiting.js";

const ATTEMPT_TIMEOUT = 15_000;
const UPLOAD_TIMEOUT = 3_600_000;
const CREATION =
  /^\/v1\/(.+\/)?(campaigns|seats|tokens|characters|encounters|webhooks|library|import|creation|codes|join)$/;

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
  #sightings = new Sightings();

  /**
   * @param {string | URL} url Where the service is, without `/v1`.
   * @param {api.ClientOptions} [options]
   */
  constructor(url, { token, language, as, patience, ...unused } = {}) {
    warnOf(unused);
    this.#url = String(url).replace(/\/+$/, "");
    this.#options = { token, language, as, patience };
  }

  /**
   * Trade a code for a token, which is the reply's `token`. A lost reply is asked for again under
   * one key, as the code works only once.
   * @param {string} code
   * @param {api.JoinOptions} [options]
   */
  join(code, { label, ...options } = {}) {
    return this.post("/v1/join", {}, { code, label }, options);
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
   * @param {AbortSignal} [signal]
   * @returns {Promise<api.Item<P>[]>}
   */
  async list(path, parameters, signal) {
    /** @type {any} */
    let page = await this.get(path, parameters, signal);
    const items = [...page.items];
    while (page.next != null) {
      page = await this.get(path, { ...parameters, after: page.next }, signal);
      items.push(...page.items);
    }
    return items;
  }

  /**
   * A creation is retried under one key while the service is away, so it happens once.
   * @template {api.PathFor<"post">} P
   * @param {P} path
   * @param {api.Parameters} [parameters]
   * @param {api.Body<P, "post"> | Blob} [body]
   * @param {api.PostOptions} [options]
   * @returns {Promise<api.Result<P, "post">>}
   */
  post(path, parameters, body, { key, signal, ...unused } = {}) {
    warnOf(unused);
    if (!key && !CREATION.test(path)) return this.#json("POST", path, { parameters, body, signal });
    const headers = { "Idempotency-Key": key ?? newKey() };
    return this.#persist("POST", path, { parameters, body, headers, signal });
  }

  /**
   * @template {api.PathFor<"patch">} P
   * @param {P} path
   * @param {api.Parameters} parameters
   * @param {api.Body<P, "patch">} body
   * @param {api.ChangeOptions} [options]
   * @returns {Promise<api.Result<P, "patch">>}
   */
  patch(path, parameters, body, options) {
    return this.#persist("PATCH", path, { parameters, body, ...changing(options) });
  }

  /**
   * @template {api.PathFor<"put">} P
   * @param {P} path
   * @param {api.Parameters} parameters
   * @param {object | Blob} body
   * @param {api.ChangeOptions} [options]
   * @returns {Promise<api.Result<P, "put">>}
   */
  put(path, parameters, body, options) {
    return this.#persist("PUT", path, { parameters, body, ...changing(options) });
  }

  /**
   * @param {api.PathFor<"delete">} path
   * @param {api.Parameters} parameters
   * @param {api.ChangeOptions} [options]
   * @returns {Promise<void>}
   */
  delete(path, parameters, options) {
    return this.#persist("DELETE", path, { parameters, ...changing(options) });
  }

  /**
   * Send a command. It is retried under one key while the service is away, so it happens once.
   * While the encounter is followed, its `seen_version` is by default the last one received.
   * @template {boolean} [Minimal=false]
   * @param {string} encounter
   * @param {api.CommandRequest} request
   * @param {api.CommandOptions<Minimal>} [options]
   * @returns {Promise<Minimal extends true ? api.MinimalReply : api.Reply>}
   */
  async command(encounter, request, { key = newKey(), signal, minimal, ...parameters } = {}) {
    const seen_version = this.#sightings.versionFor(encounter, key);
    const isBound = request.seen_version !== undefined || request.expected_version != null;
    const reply = await this.#persist("POST", "/v1/encounters/{encounter}/commands", {
      parameters: { ...parameters, encounter },
      headers: { "Idempotency-Key": key, ...(minimal && { Prefer: "return=minimal" }) },
      body: isBound ? request : { ...request, seen_version },
      signal,
    });
    this.#sightings.note({ id: encounter, version: reply.version });
    return reply;
  }

  /**
   * Follow an encounter, or a campaign's current one, until the signal aborts. A lost connection
   * is resumed; a refusal, such as a revoked token, is thrown.
   * @template {boolean} [Notices=false]
   * @param {{ encounter: string } | { campaign: string }} what
   * @param {api.FollowOptions<Notices>} [options]
   * @returns {AsyncGenerator<Notices extends true ? api.Frame | api.Cleared : api.Frame, void>}
   */
  follow(what, { after, signal, onStatus, ...options } = {}) {
    const { actions, actions_for, brief, explain, as, lang, notices, catch_up, ...unused } =
      options;
    warnOf(unused);
    const path = "campaign" in what ? "/v1/campaigns/{campaign}" : "/v1/encounters/{encounter}";
    const listing = { actions, actions_for, brief, explain };
    const query = { ...what, ...defined({ ...listing, as, lang, notices, catch_up }) };
    const frames = follow(
      (after, signal) =>
        this.send("GET", `${path}/stream`, { parameters: { ...query, after }, signal }),
      { after, signal, onStatus },
    );
    return /** @type {any} */ (this.#sightings.watch(frames));
  }

  /**
   * One attempt, and the bare response: for what is not JSON, such as an export.
   * @param {string} method
   * @param {string} path
   * @param {api.SendOptions} [options]
   */
  async send(method, path, { parameters, body, headers: extra, signal, ...unused } = {}) {
    warnOf(unused);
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
    const left = { lang: this.#options.language, as: this.#options.as, ...defined(parameters) };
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
    if (response.status === 204) return undefined;
    const result = await response.json().catch(unreachable);
    this.#sightings.note(result?.view ?? result);
    return result;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {api.SendOptions} options
   */
  async #persist(method, path, options) {
    const deadline = Date.now() + (this.#options.patience ?? 60_000);
    const timeout = options.body instanceof Blob ? UPLOAD_TIMEOUT : ATTEMPT_TIMEOUT;
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog(timeout, options.signal);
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
 * An option left undefined must not cancel the client's own: without `as`, a GM's token sees all.
 * @param {api.Parameters} [parameters]
 */
function defined(parameters) {
  return Object.fromEntries(Object.entries(parameters ?? {}).filter(([, it]) => it !== undefined));
}

/**
 * A change is retried under one key while the service is away, so it happens once.
 * @param {api.ChangeOptions} [options]
 * @returns {api.SendOptions}
 */
function changing({ etag, key = newKey(), signal, ...unused } = {}) {
  warnOf(unused);
  const condition = etag && { "If-Match": `"${etag.replaceAll('"', "")}"` };
  return { signal, headers: { "Idempotency-Key": key, ...condition } };
}

/**
 * Throwing would stop a program that has always passed one.
 * @param {object} unused
 */
function warnOf(unused) {
  for (const name of Object.keys(unused)) {
    console.warn(`arbitre-client: this call has no option "${name}", so it is ignored.`);
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function unreachable(cause) {
  throw Problem.unreachable(cause);
}
