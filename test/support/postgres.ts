import { Client } from "pg";

export function urlOf(serverUrl, database) {
  return Object.assign(new URL(serverUrl), { pathname: `/${database}` }).href;
}

/** One statement on a connection of its own. */
export async function execute(url, text, values = []) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
