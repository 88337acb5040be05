/**
 * The database as reads see it. They take turns on a part of the pool, each statement has a time limit, and all share
 * one budget of memory. A request's statements are cancelled when its client goes.
 */
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Database } from "../connection.ts";
import { tooMuchRead } from "../pool.ts";
import { Memory, type Holding } from "./memory.ts";
import { ReadingDatabase, type Query } from "./reading-database.ts";
import { runStatement } from "./statement.ts";
import { Turns } from "./turns.ts";

/** The rest of the pool is always there for writes and for checking keys. */
const CONNECTIONS = 12;
/** PostgreSQL often shares this machine, where many slow statements at once would leave the server no processor. */
export const CONNECTIONS_FOR_ONE = Math.min(8, 2 * availableParallelism());
const SMALL_READ = 1024 * 1024;

export interface Readers {
  /** For one request, until `ended` aborts. It is refused where the caller has too many open. */
  forRequest(caller: string, ended: AbortSignal): Database;
  /** For reads that no client can stop. Their rows count against the memory only while they arrive. */
  forLasting(caller: string): Database;
  /** The characters that the request which `ended` belongs to has read and holds. */
  sizeHeld(ended: AbortSignal): number;
  /** Whether that request holds memory that other reads are waiting for. */
  holdsUpOthers(ended: AbortSignal): boolean;
}

function tooManyOpen(): AssayError {
  const limit = `The limit is ${LIMITS.openReadsPerKey} reads open at once with one key, or with none.`;
  return new AssayError("TOO_MANY_REQUESTS", `${limit} Send fewer at a time, and try again.`);
}

export function openReaders(database: Database, timeoutSeconds: number): Readers {
  const turns = new Turns(CONNECTIONS, CONNECTIONS_FOR_ONE);
  const memory = new Memory(LIMITS.readBytes, SMALL_READ);
  const openCounts = new Map<string, number>();
  const holdings = new Map<AbortSignal, Holding>();
  const sizeHeld = (ended: AbortSignal) => holdings.get(ended)?.size ?? 0;

  /**
   * Runs a statement, and takes memory for its rows as they arrive. If the memory runs out, the remaining rows are only
   * measured; the statement then waits until that much is free, and runs again.
   */
  async function read(caller: string, holding: Holding, text: string, values: unknown[], signal?: AbortSignal) {
    let taken = 0;
    for (;;) {
      let size = 0;
      let fits = true;
      const admit = (more: number) => {
        size += more;
        if (holding.size - taken + size > LIMITS.readBytes) throw tooMuchRead();
        if (fits && size > taken) fits = memory.tryTake(holding, size - taken);
        if (fits) taken = Math.max(taken, size);
        return fits;
      };
      const run = () => runStatement(database.pool, { text, values, admit }, timeoutSeconds, signal);
      const result = await turns.take(caller, signal, run);
      memory.giveBack(holding, fits ? taken - size : taken);
      if (fits) return result;
      result.rows.length = 0;
      await memory.take(holding, size, timeoutSeconds * 1000, signal);
      taken = size;
    }
  }

  function queryForLasting(caller: string): Query {
    return (text, values) => {
      const holding = { size: 0 };
      return read(caller, holding, text, values).finally(() => memory.giveBack(holding));
    };
  }

  const shared = new ReadingDatabase(database, queryForLasting("shared"));

  function countOpen(caller: string, change: 1 | -1): void {
    const count = (openCounts.get(caller) ?? 0) + change;
    if (count > LIMITS.openReadsPerKey) throw tooManyOpen();
    if (count > 0) openCounts.set(caller, count);
    else openCounts.delete(caller);
  }

  return {
    forLasting: (caller) => new ReadingDatabase(database, queryForLasting(caller), shared),
    sizeHeld,
    holdsUpOthers: (ended) => memory.isWaitedFor && sizeHeld(ended) > SMALL_READ,
    forRequest(caller, ended) {
      ended.throwIfAborted();
      countOpen(caller, 1);
      const holding = { size: 0 };
      const forgetRows = () => memory.giveBack(holding);
      holdings.set(ended, holding);
      setMaxListeners(0, ended);
      ended.addEventListener("abort", () => {
        countOpen(caller, -1);
        holdings.delete(ended);
        forgetRows();
      });
      async function query(text: string, values: unknown[]) {
        try {
          return await read(caller, holding, text, values, ended);
        } finally {
          if (ended.aborted) forgetRows();
        }
      }
      return new ReadingDatabase(database, query, shared, forgetRows);
    },
  };
}
