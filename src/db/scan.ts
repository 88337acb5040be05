import { setImmediate } from "node:timers/promises";
import { sql, type Expression } from "kysely";
import type { Db } from "./connection.ts";
import { unseen } from "./planner.ts";

const MOST_ROWS = 2000;
const MOST_BYTES = 2 * 1024 * 1024;

/**
 * Every row of a list, in batches that stay small in memory even where single rows are megabytes. The database reads
 * one batch ahead of the caller. It holds no connection between batches, so a slow reader costs nothing. `rowsAfter`
 * selects, in order, at most `limit` rows that follow `last`, each with its size as `bytes`.
 */
export async function* scan<Row>(
  db: Db,
  rowsAfter: (last: Row | undefined, limit: Expression<number>) => Expression<Row>,
): AsyncGenerator<Row[]> {
  // Where the planner sees a limit above the rows that it expects, it sorts all that are left, for every batch.
  const readBatch = (last: Row | undefined, limit: number) =>
    sql<Row>`
      select * from (
        select *, sum(bytes) over (rows unbounded preceding) - bytes as bytes_before
        from ${rowsAfter(last, unseen(limit))} as listed
      ) as measured where bytes_before < ${MOST_BYTES}`.execute(db.kysely);

  let { rows } = await readBatch(undefined, MOST_ROWS / 10);
  while (rows.length > 0) {
    // Measuring a row reads it, so ask for few more than will fit.
    const next = readBatch(rows.at(-1), Math.min(rows.length * 2, MOST_ROWS));
    // The caller may stop before it is awaited.
    next.catch(() => {});
    // The statement must have left before the caller takes the thread.
    await setImmediate();
    yield rows;
    db.forgetRows?.();
    ({ rows } = await next);
  }
}
