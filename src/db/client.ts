import { Client, type QueryConfig, type QueryResult } from "pg";

type Callback = (error: Error | null, result: QueryResult) => void;
type Send = (this: Client, statement: string | QueryConfig, values: unknown[] | undefined, done: Callback) => void;

// oxlint-disable-next-line typescript/unbound-method -- It is called on a client.
const send = Client.prototype.query as Send;

async function answerTo(client: Client, statement: string | QueryConfig, values?: unknown[]): Promise<QueryResult> {
  try {
    return await new Promise((resolve, reject) => {
      send.call(client, statement, values, (error, result) => (error ? reject(error) : resolve(result)));
    });
  } catch (error) {
    // Its own stack leads only to the socket.
    Error.captureStackTrace(error as Error);
    throw error;
  }
}

/**
 * The driver makes its promise with a closure that V8 allocates among long-lived objects. That keeps every statement's
 * parameters and rows until a full collection, and those took a quarter of a busy server's time.
 */
export class LeanClient extends Client {
  override query = ((statement: string | QueryConfig, values?: unknown[], done?: Callback) =>
    done ? send.call(this, statement, values, done) : answerTo(this, statement, values)) as Client["query"];
}
