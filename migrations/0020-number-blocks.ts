import { Migration } from "@mikro-orm/migrations";

const RUN_SERIES = {
  hasFailed: "case when number is not null then (error is not null)::int end",
  latency: "latency_ms",
  totalTokenCount: "prompt_tokens + completion_tokens",
  promptTokenCount: "prompt_tokens",
  completionTokenCount: "completion_tokens",
  totalCost: "prompt_cost + completion_cost",
  promptCost: "prompt_cost",
  completionCost: "completion_cost",
};

const ANNOTATION_SERIES = {
  score: "score",
  unscored: "case when metric_id is not null and score is null then 1 end",
};

/**
 * Packs one block at a time from one index range, so that neither the size of the store nor its statistics matter.
 * `owners` has `experiment_id`, `repetitions` and a `suffix` for the series' names, and `rows` are each owner's.
 */
function packing(owners: string, rows: string, series: Record<string, string>): string {
  const slot = "(position::bigint * repetitions + repetition - 1)";
  const packed = Object.values(series).map(
    (value) => `case when count(${value}) > 0 then string_agg(float8send(coalesce(${value}, 'NaN'::float8)), '') end`,
  );
  return `
    insert into number_block (experiment_id, series, block, numbers)
    select owner.experiment_id, series || suffix, block, numbers from (${owners}) as owner,
      lateral (select distinct (${slot} / 128)::int as block from ${rows} order by 1) as used,
      lateral (
        select array[${packed.join()}] as blocks from (
          select * from generate_series(block * 128::bigint, block * 128::bigint + 127) as slot full join (
            select *, ${slot} as slot from ${rows} and ${slot} / 128 = block
              and position between block * 128::bigint / repetitions and (block * 128::bigint + 127) / repetitions
          ) as stored using (slot) order by slot
        ) as slots
      ) as packed,
      unnest('{${Object.keys(series).join()}}'::text[], blocks) as each(series, numbers)
    where numbers is not null;`;
}

export default class extends Migration {
  override up(): void {
    this.addSql(`
      create table "number_block" ("experiment_id" int not null, "series" text not null, "block" int not null, "numbers" bytea not null, primary key ("experiment_id", "series", "block"));
      alter table "leftover" drop constraint "leftover_kind_check";
      alter table "leftover" add constraint "leftover_kind_check" check ("kind" in ('runs', 'numbers', 'annotations', 'labels', 'examples'));
    `);
    const experiments = "select id as experiment_id, repetitions, '' as suffix from experiment";
    this.addSql(packing(experiments, "run where experiment_id = owner.experiment_id", RUN_SERIES));
    const metrics = `select metric.id, experiment_id, repetitions, ' ' || metric.id as suffix
      from metric join experiment on experiment.id = experiment_id`;
    this.addSql(packing(metrics, "annotation where metric_id = owner.id", ANNOTATION_SERIES));
  }
}
