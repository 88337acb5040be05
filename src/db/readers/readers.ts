/**
 * The database as reads see it. They take turns on a part of the pool, each statement has a time limit, and all share
 * one budget of memory. A request's statements are cancelled when its client goes.
 */
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { getOrCreate } from "../../base/maps.ts";
import type { Database } from "../connection.ts";
import { tooMuchRead } from "../pool.ts";
import { Memory, type Holding } from "./memory.ts";
import { ReadingDatabase, type Query } from "./reading-database.ts";
import { runStatement } from "./statement.ts";
import { Turns, type Asker } from "./turns.ts";

/** The rest of the pool is always there for writes and for checking keys. */
const CONNECTIONS = 12;
/** PostgreSQL often shares this machine, where many slow statements at once would leave the server no processor. */
export const CONNECTIONS_FOR_ONE = Math.min(8, 2 * availableParallelism());
const SMALL_READ = 1024 * 1024;
/** A request that has begun goes before new ones for so many turns, so that few half-made answers are in memory. */
const TURNS_OF_A_PAGE = 10;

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
  const requests = new Map<AbortSignal, { holding: Holding; db: Database }>();
  const sizeHeld = (ended: AbortSignal) => requests.get(ended)?.holding.size ?? 0;

  /**
   * Runs a statement, and takes memory for its rows as they arrive. If the memory runs out, the remaining rows are only
   * measured; the statement then waits until that much is free, and runs again.
   */
  async function read(asker: Asker, holding: Holding, text: string, values: unknown[]) {
    const { signal } = asker;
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
      const result = await turns.take(asker, run);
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
      return read({ name: caller }, holding, text, values).finally(() => memory.giveBack(holding));
    };
  }

  const shared = new ReadingDatabase(database, queryForLasting("shared"));

  function countOpen(caller: string, change: 1 | -1): void {
    const count = (openCounts.get(caller) ?? 0) + change;
    if (count > LIMITS.openReadsPerKey) throw tooManyOpen();
    if (count > 0) openCounts.set(caller, count);
    else openCounts.delete(caller);
  }

  function openRequest(caller: string, ended: AbortSignal) {
    ended.throwIfAborted();
    countOpen(caller, 1);
    const holding = { size: 0 };
    const forgetRows = () => memory.giveBack(holding);
    setMaxListeners(0, ended);
    ended.addEventListener("abort", () => {
      countOpen(caller, -1);
      requests.delete(ended);
      forgetRows();
    });
    let turnCount = 0;
    const nextAsker = () => ({
      name: caller,
      signal: ended,
      goesFirst: ++turnCount > 1 && turnCount <= TURNS_OF_A_PAGE,
    });
    const untilTurn = () => turns.take(nextAsker(), () => Promise.resolve());
    async function query(text: string, values: unknown[]) {
      try {
        return await read(nextAsker(), holding, text, values);
      } finally {
        if (ended.aborted) forgetRows();
      }
    }
    return { holding, db: new ReadingDatabase(database, query, { shared, forgetRows, untilTurn }) };
  }

  return {
    forLasting: (caller) => new ReadingDatabase(database, queryForLasting(caller), { shared }),
    sizeHeld,
    holdsUpOthers: (ended) => memory.isWaitedFor && sizeHeld(ended) > SMALL_READ,
    forRequest: (caller, ended) => getOrCreate(requests, ended, () => openRequest(caller, ended)).db,
  };
}
