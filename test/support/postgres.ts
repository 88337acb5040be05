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

/** Runs a statement in a transaction that stays open until `commit`. */
export async function holdOpen(url, statement) {
  const client = new Client(url);
  await client.connect();
  await client.query(`begin; ${statement}`);
  const waiting = "select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))";
  return {
    waiters: async () => (await client.query(waiting)).rowCount,
    commit: () => client.query("commit"),
    [Symbol.asyncDispose]: () => client.end(),
  };
}

/** Holds up every statement on a table, until it is disposed of or its connection is `lost`. */
export async function lockTable(url, table) {
  const client = new Client(url).on("error", () => {});
  await client.connect();
  const lost = new Promise((resolve) => client.once("end", resolve));
  await client.query(`begin; lock table ${table}`);
  const waiting = `select from pg_locks where not granted and relation = '${table}'::regclass
    and database = (select oid from pg_database where datname = current_database())`;
  return {
    lost,
    waiters: async () => (await client.query(waiting)).rowCount,
    release: () => client.end(),
    [Symbol.asyncDispose]: () => client.end(),
  };
}

/** For every table that a dump would hold, the queue's too: how many of its rows have the text. */
export async function rowsWith(url, text = "") {
  const tables = await execute(url, "select format('%I.%I', schemaname, relname) as name from pg_stat_user_tables");
  const counts = tables.map(
    ({ name }) => `select '${name}' as name, count(*)::int from ${name} as t where strpos(t::text, $1) > 0`,
  );
  const rows = await execute(url, counts.join(" union all "), [text]);
  return Object.fromEntries(
    rows.filter(({ count }) => count > 0).map(({ name, count }) => [name.replace("public.", ""), count]),
  );
}
