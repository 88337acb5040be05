import { sql, type RawBuilder } from "kysely";

const FIRST_INPUT = sql`coalesce((select input from example as origin where origin.id = given.origin_id), input)`;

/**
 * What the example named `given` is drawn by: its id, or else the input that it first had. So it keeps its place among
 * the others when it is corrected or moved, when examples come and go, and on another server.
 */
export const DRAW_KEY = sql`md5(coalesce(external_id, ${FIRST_INPUT}::text))`;

/** The positions of some examples, each with its `rank` from 0 in a random order that only `seed` and the examples decide. */
export function rankRandomly(examples: RawBuilder<unknown>, seed: string) {
  return sql`(
    select position, row_number() over (order by draw, position) - 1 as rank from (
      select position, md5(${seed} || key || row_number() over (partition by key order by position))::uuid as draw
      from (select position, ${DRAW_KEY}::uuid as key from ${examples} as given) as keyed
    ) as drawn
  )`;
}
