// Writes numbered notes, one after the other, and prints those that its stream brings back.
import { Client } from "../../clients/js/src/index.js";

const [url, token, encounter, count] = process.argv.slice(2);
const client = new Client(url, { token });

async function write() {
  for (let number = 1; number <= Number(count); number++) {
    await client.command(encounter, { command: { type: "note", message: String(number) } });
  }
}

for await (const { kind, events } of client.follow({ encounter })) {
  if (kind === "snapshot") write();
  for (const { text } of events) console.log(text);
  if (events.at(-1)?.text === count) break;
}
