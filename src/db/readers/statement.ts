/** One statement that can be stopped in the database. */
import { connect } from "node:net";
import type { Client, Pool, PoolClient, QueryResult } from "pg";
import { AssayError } from "../../base/errors.ts";
import { snakeCase } from "../camel-case.ts";
import { meterRows, type Meter } from "../pool.ts";
import { hasTooManyPrepared, preparedName } from "./prepared.ts";

/**
 * The first cancel waits this long too: most statements end by then, and a cancel costs the connection. A cancel may be
 * lost, so it is repeated.
 */
const CANCEL_EVERY_MS = 250;
const CANCEL_REQUEST_CODE = 80_877_102;

/** The protocol's own CancelRequest. Unlike `pg_cancel_backend`, it needs no free connection, and a pooler passes it on. */
function sendCancel(client: PoolClient): void {
  const { host, port, processID, secretKey } = client as PoolClient &
    Client &
    Record<"processID" | "secretKey", number>;
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST_CODE, processID, secretKey].forEach((word, at) => request.writeInt32BE(word, at * 4));
  const socket = host.startsWith("/") ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
  socket.on("error", () => {}).setTimeout(10_000, () => socket.destroy());
  // The server hangs up. PgBouncer drops a request whose sender hangs up first.
  socket.unref().resume().write(request);
}

/** The driver would quote and escape each of a page's hundreds of keys. */
const toParameter = (value: unknown) =>
  Array.isArray(value) && value.every(Number.isInteger) ? `{${value.join()}}` : value;

function tooSlow(seconds: number): AssayError {
  const fix = "Use a simpler filter or a smaller page, or raise ASSAY_READ_TIMEOUT on the server.";
  return new AssayError("LIMIT_EXCEEDED", `The limit is ${seconds} s in the database for one read. ${fix}`);
}

/** It settles only once the database has stopped working on it. */
export async function runStatement(
  pool: Pool,
  { text, values, admit }: { text: string; values: unknown[]; admit: Meter },
  timeoutSeconds: number,
  signal?: AbortSignal,
): Promise<QueryResult> {
  const client = await pool.connect();
  let cancels: NodeJS.Timeout | undefined;
  let cancelReason: unknown;
  function stop(reason: unknown) {
    cancels ??= setInterval(() => {
      cancelReason = reason;
      sendCancel(client);
    }, CANCEL_EVERY_MS);
  }
  const leave = () => stop(signal?.reason);
  const deadline = setTimeout(() => stop(tooSlow(timeoutSeconds)), timeoutSeconds * 1000);
  signal?.addEventListener("abort", leave);
  try {
    signal?.throwIfAborted();
    const name = await preparedName(client, text);
    meterRows(client, admit);
    const { command, rowCount, oid, fields, rows } = await client.query({
      name,
      text,
      values: values.map(toParameter),
      rowMode: "array",
    });
    const columns = fields.map(({ name }) => name);
    return { command, rowCount, oid, fields, rows: snakeCase.toRows(columns, rows) };
  } catch (error) {
    throw cancelReason ?? error;
  } finally {
    meterRows(client, null);
    clearTimeout(deadline);
    clearInterval(cancels);
    signal?.removeEventListener("abort", leave);
    // A cancel that is still on its way would stop the connection's next statement.
    client.release(cancelReason !== undefined || hasTooManyPrepared(client));
  }
}
