// Follows an encounter with the stock client, which is cut off once and resumes by itself.
import { createClient } from "graphql-ws";

const [url, token, encounter] = process.argv.slice(2);
const client = createClient({
  url,
  connectionParams: { authorization: `Bearer ${token}` },
  retryWait: async () => {},
});

async function note(message) {
  const query = `mutation ($encounter: ID!, $message: String!) {
    command(encounter: $encounter, command: { note: { message: $message } }, idempotencyKey: $message) {
      version
    }
  }`;
  await client.iterate({ query, variables: { encounter, message } }).next();
}

const query = `subscription ($encounter: ID!, $after: Int) {
  updates(encounter: $encounter, after: $after) { version events { text } }
}`;
const variables = { encounter };
for await (const { data } of client.iterate({ query, variables })) {
  const { version, events } = data.updates;
  variables.after = version;
  console.log(JSON.stringify([version, events.map(({ text }) => text)]));
  if (version === 3) break;
  if (version === 1) client.terminate();
  await note(`after ${version}`);
}
await client.dispose();
