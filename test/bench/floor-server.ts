/** The floor under each read: the same rows by one hand-written statement, through a bare HTTP handler. */
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Pool } from "pg";

const summary = (condition) => `
  select name, executed_count, totals,
    (select json_agg(json_build_array(name, totals)) from metric where experiment_id = experiment.id) as metrics
  from experiment join experiment_progress on experiment_id = id where ${condition}`;

const run = `json_build_object('output', output, 'latencyMs', latency_ms, 'error', error, 'annotations', (
  select json_agg(found) from metric, lateral (
    select name, label, score, explanation from annotation
    where (metric_id, position, repetition) = (metric.id, run.position, run.repetition) offset 0
  ) as found where metric.experiment_id = run.experiment_id
))`;
const example = (id) => `(select json_build_array(input, output, metadata) from example where id = ${id})`;
const metric = (experiment, name) => `(select id from metric where experiment_id = ${experiment} and name = '${name}')`;
const correct = (experiment) =>
  `(select score from annotation where metric_id = ${metric(experiment, "correct")} and position = member.position)`;

const comparison = (condition) => `
  select ${example("member.example_id")}, (
    select json_agg((select ${run} from run where experiment_id = id and position = member.position)) from unnest($1::int[]) as id
  ) as runs from (
    select * from version_example as member
    where version_id = (select dataset_version_id from experiment where id = ($1::int[])[1]) and ${condition}
    order by position limit 50
  ) as member`;

const BASE = "(select ($1::int[])[1])";
const worstBy = (name) => `
  select (select ${run} from run where (experiment_id, position, repetition) = (${BASE}, worst.position, worst.repetition))
  from (select * from annotation where metric_id = ${metric(BASE, name)} and score > '-Infinity' order by score limit 50) as worst`;

const STATEMENTS = {
  ExperimentMetrics: summary(`id = ${BASE}`),
  ExperimentResults: `select *, (
      select json_agg(json_build_array(${run}, ${example("example_id")}))
      from (select * from run where experiment_id = ${BASE} and number > 0 order by number limit 50) as run
    ) as runs from (${summary(`id = ${BASE}`)}) as summary`,
  DatasetExperiments: summary(`dataset_id = (select dataset_id from experiment where id = ${BASE})`),
  WorstRuns: worstBy("f1"),
  TiedRuns: worstBy("correct"),
  SlowestRuns: `select ${run} from (
    select * from run where experiment_id = ${BASE} and latency_ms >= 0 order by latency_ms desc limit 50) as run`,
  Compare: comparison("true"),
  Regressions: comparison(`${correct(BASE)} > ${correct("($1::int[])[2]")}`),
  MetricComparisons: `select string_agg(numbers, '') as packed from number_block
    where experiment_id = any($1::int[]) and series in ('latency', 'totalTokenCount', 'totalCost') group by experiment_id`,
};

const pool = new Pool({ connectionString: process.argv[2], options: "-c jit=off" });
const server = createServer((request, response) => {
  void (async () => {
    const name = request.url.slice(1);
    const { rows } = await pool.query({ name, text: STATEMENTS[name], values: [await json(request)] });
    response.end(JSON.stringify(rows.map((row) => row.packed?.length ?? row)));
  })();
});
server.listen(0, "127.0.0.1", () => process.send(server.address()));
