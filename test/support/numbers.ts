import { expect } from "vitest";
import { execute } from "./postgres.ts";

const SLOT = "position * repetitions + repetition - 1";

const FROM_ROWS = `
  select experiment_id, series, ${SLOT} as slot, value from run join experiment on id = experiment_id, lateral (values
    ('hasFailed', (error is not null)::int::float8), ('latency', latency_ms),
    ('promptTokenCount', prompt_tokens), ('completionTokenCount', completion_tokens),
    ('totalTokenCount', prompt_tokens + completion_tokens),
    ('promptCost', prompt_cost), ('completionCost', completion_cost), ('totalCost', prompt_cost + completion_cost)
  ) as each(series, value) where value is not null
  union all
  select experiment_id, case when score is null then 'unscored ' else 'score ' end || metric_id, ${SLOT}, coalesce(score, 1)
  from annotation join metric on id = metric_id join experiment on experiment.id = experiment_id`;

/** The packed numbers of the whole database are those of its runs and annotations, and no more. Gives how many. */
export async function expectNumbersMatchRows(databaseUrl) {
  const packed = {};
  for (const { experiment_id, series, block, numbers } of await execute(databaseUrl, "table number_block")) {
    for (let at = 0; at < numbers.length / 8; at++) {
      const value = numbers.readDoubleBE(at * 8);
      if (!Number.isNaN(value)) packed[`${experiment_id} ${series} ${block * 128 + at}`] = value;
    }
  }
  const patches = await execute(databaseUrl, "select * from number_patch order by number");
  for (const { experiment_id, series, entries } of patches) {
    for (let at = 0; at < entries.length; at += 12) {
      const key = `${experiment_id} ${series} ${entries.readUInt32BE(at)}`;
      packed[key] = entries.readDoubleBE(at + 4);
      if (Number.isNaN(packed[key])) delete packed[key];
    }
  }
  const rows = await execute(databaseUrl, FROM_ROWS);
  expect(packed).toEqual(
    Object.fromEntries(rows.map((row) => [`${row.experiment_id} ${row.series} ${row.slot}`, row.value])),
  );
  return rows.length;
}

/** Makes the next write to any experiment pack the patches that it has so far. */
export const makePackingDue = (databaseUrl) =>
  execute(databaseUrl, "update experiment_progress set patch_weight = 1e9");
