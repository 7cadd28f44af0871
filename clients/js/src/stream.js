/** @import { Cleared, FollowOptions, Frame } from "./types.js" */
import { Problem } from "./problem.js";
import { backoff, pause, Watchdog } from "./waiting.js";

// The service sends a heartbeat every 15 s, so this much silence is a dead connection.
const SILENCE = 40_000;
const KINDS = ["snapshot", "update", "cleared"];

/**
 * Frames in order, with no gap and no repeat, across any number of connections.
 * @param {(after: string | undefined, signal: AbortSignal) => Promise<Response>} connect
 * @param {FollowOptions} options
 * @returns {AsyncGenerator<Frame | Cleared, void>}
 */
export async function* follow(connect, { after, signal, onStatus }) {
  let cursor = after?.toString();
  let failures = 0;
  while (!signal?.aborted) {
    const watchdog = new Watchdog(SILENCE, signal);
    let asked = 0;
    let response;
    try {
      response = await connect(cursor, watchdog.signal);
      onStatus?.("live");
      for await (const { event, id, data, retry } of messages(response, watchdog)) {
        if (retry) asked = Number(retry);
        if (!KINDS.includes(event)) continue;
        cursor = id;
        failures = 0;
        yield { events: [], missed: [], ...JSON.parse(data), kind: event, id };
      }
    } catch (error) {
      // Before there is a response, anything but a problem is a mistake in the call.
      if (error instanceof Problem ? !error.transient : !response) throw error;
    } finally {
      watchdog.release();
    }
    if (signal?.aborted) return;
    onStatus?.("lost");
    await pause(asked || backoff(failures++), signal);
  }
}

/**
 * The fields of each server-sent message. The service puts each field on one line.
 * @param {Response} response
 * @param {Watchdog} watchdog
 * @returns {AsyncGenerator<Record<string, string>, void>}
 */
async function* messages(response, watchdog) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    watchdog.feed();
    const blocks = (pending + decoder.decode(value, { stream: true })).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      const fields = block.split("\n").map((line) => /^(\w+): ?(.*)$/s.exec(line)?.slice(1) ?? []);
      yield Object.fromEntries(fields);
    }
  }
}
