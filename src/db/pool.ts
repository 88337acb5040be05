/** What holds for every pooled connection. */
import { TypeOverrides, types as pgTypes, type ClientBase, type Pool, type PoolClient, type PoolConfig } from "pg";
import { AssayError } from "../base/errors.ts";
import { parseSpelledJson } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { CONNECT_TIMEOUT_MS } from "./address.ts";
import { LeanClient } from "./client.ts";

/**
 * Sent as statements, since a pooler refuses them as start-up parameters. The timeout frees a frozen process's locks by
 * the time that its jobs go to another worker. JIT compilation takes longer than our queries do.
 */
const SESSION_SETTINGS = "set idle_in_transaction_session_timeout = 10000; set jit = off";

export function tooMuchRead(): AssayError {
  const message = `The limit is ${formatBytes(LIMITS.readBytes)} of examples or outputs in one read.`;
  return new AssayError("LIMIT_EXCEEDED", `${message} Ask for a smaller page, or export them.`);
}

export function poolConfig(connectionString: string, max: number): PoolConfig {
  const types = new TypeOverrides();
  types.setTypeParser(pgTypes.builtins.INT8, Number);
  types.setTypeParser(pgTypes.builtins.NUMERIC, Number);
  return {
    Client: LeanClient,
    connectionString,
    max,
    types,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
    onConnect: (client: ClientBase) => client.query(SESSION_SETTINGS),
  };
}

/** Is told the length of each value of text or JSON as it arrives. A value that it does not admit is read as null. */
export type Meter = (size: number) => boolean;

const meters = new WeakMap<PoolClient, { admit: Meter | null }>();

/** Shows `admit` every value that the connection reads, until this is called again with null. */
export function meterRows(client: PoolClient, admit: Meter | null): void {
  const meter = meters.get(client);
  if (meter) meter.admit = admit;
}

/**
 * Row limits cannot bound memory where one row may hold megabytes. Once a parser throws, the driver drops the rest of
 * the rows as they arrive, and fails the statement.
 */
function limitRows(client: PoolClient): void {
  const meter = { admit: null as Meter | null, characters: 0 };
  meters.set(client, meter);
  client.on("drain", () => (meter.characters = 0));
  function admits({ length }: string): boolean {
    meter.characters += length;
    if (meter.characters > LIMITS.readBytes) throw tooMuchRead();
    return meter.admit?.(length) ?? true;
  }
  client.setTypeParser(pgTypes.builtins.JSON, (text: string) => (admits(text) ? parseSpelledJson(text) : null));
  client.setTypeParser(pgTypes.builtins.TEXT, (text: string) => (admits(text) ? text : null));
}

/**
 * Kysely gives a transaction's connection back only after COMMIT or ROLLBACK succeeds, which on a lost connection
 * neither does. So a connection that is lost while in use gives itself back, and its user's own release does nothing.
 */
function releaseLostConnections(pool: Pool): void {
  const inUse = new Set<PoolClient>();
  pool.on("acquire", (client) => inUse.add(client));
  pool.on("release", (_, client) => inUse.delete(client));
  pool.on("connect", (client) => {
    client.on("error", (error) => {
      // Later, because `pool.query` listens for the same error and releases its own connection.
      queueMicrotask(() => {
        if (!inUse.has(client)) return;
        client.release(error);
        client.release = () => {};
      });
    });
  });
  // An idle connection was lost, and the pool has already dropped it.
  pool.on("error", () => {});
}

export function preparePool(pool: Pool): Pool {
  releaseLostConnections(pool);
  return pool.on("connect", limitRows);
}
