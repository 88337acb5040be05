import { sql, type RawBuilder } from "kysely";
import { DRAW_KEY } from "../assets/encode-example.ts";

/** The positions of some examples, each with its `rank` from 0 in a random order that only `seed` and the examples decide. */
export function rankRandomly(examples: RawBuilder<unknown>, seed: string) {
  return sql`(
    select position, row_number() over (order by draw, position) - 1 as rank from (
      select position, md5(${seed} || key || row_number() over (partition by key order by position))::uuid as draw
      from (select position, ${DRAW_KEY}::uuid as key from ${examples} as given) as keyed
    ) as drawn
  )`;
}
