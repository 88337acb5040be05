import { sql } from "kysely";

/** The planner takes an experiment that is newer than its statistics for one row. A value it cannot see is average. */
export const unseen = (value: number) => sql<number>`(select ${value}::int)`;

export const PREPARE_MARK = "/* prepared */";

/** Put it anywhere in a read that every page makes, whose text seldom varies and whose best plan suits any values. */
export const PREPARED = sql.raw(PREPARE_MARK);
