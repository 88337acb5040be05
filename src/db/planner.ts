import { sql } from "kysely";

/** The planner takes an experiment that is newer than its statistics for one row. A value it cannot see is average. */
export const unseen = (value: number) => sql<number>`(select ${value}::int)`;
