import { sql } from "kysely";

/**
 * The planner takes an experiment that is newer than its statistics for one row. A value it cannot see is average. Hide
 * the limit too: where the average experiment fits on a page, it would read a large one whole and sort it.
 */
export const unseen = (value: number) => sql<number>`(select ${value}::int)`;

/** Shown a list's length, the planner finds a kept plan dearer than a new one, and plans a prepared read every time. */
export const unseenList = (values: readonly number[]) => sql<number[]>`(select ${values}::int[])::int[]`;

export const PREPARE_MARK = "/* prepared */";

/** Put it anywhere in a read that every page makes, whose text seldom varies and whose best plan suits any values. */
export const PREPARED = sql.raw(PREPARE_MARK);
