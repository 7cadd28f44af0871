/** @import { Client } from "arbitre-client" */
/** @import { FollowOptions } from "arbitre-client/types" */

const GLANCE = 1500;
const BETWEEN_GLANCES = 8000;

/**
 * A stream that suits a page. It starts afresh when a phone wakes or changes network, as the old
 * connection may be silently dead. A hidden tab only glances at it now and then, since a browser
 * allows six connections to a host among all its tabs.
 * @param {Client} client
 * @param {Parameters<Client["follow"]>[0]} source
 * @param {FollowOptions & { signal: AbortSignal }} options
 */
export async function* attend(client, source, { signal, ...options }) {
  let period = new AbortController();
  const interrupt = () => period.abort();
  signal.addEventListener("abort", interrupt);
  for (const change of ["visibilitychange", "online", "offline"])
    addEventListener(change, interrupt, { signal });
  /** @param {number} limit While the tab is hidden. */
  const nextPeriod = (limit) => {
    const own = (period = new AbortController());
    if (document.hidden) setTimeout(() => own.abort(), limit);
    return own.signal;
  };
  /** @type {string | undefined} */
  let after;
  while (!signal.aborted) {
    for await (const frame of client.follow(source, {
      ...options,
      notices: true,
      catch_up: true,
      after,
      signal: nextPeriod(GLANCE),
    })) {
      after = frame.id;
      yield frame;
    }
    if (document.hidden && !signal.aborted) {
      await new Promise((resume) => nextPeriod(BETWEEN_GLANCES).addEventListener("abort", resume));
    }
  }
}
