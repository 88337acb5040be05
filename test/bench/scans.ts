/** The reads that take in every run of an experiment. */
import { execute } from "../support/postgres.ts";
import { download, elapsedMs, quantile, report } from "./rig.ts";

/** The median. A new revision makes each call a first one: nothing that the server remembers still holds. */
export async function firstCallMs(rig, work) {
  const times = [];
  while (times.length < 9) {
    await execute(rig.databaseUrl, "update experiment_progress set revision = revision + 1");
    times.push(await elapsedMs(work));
  }
  return quantile(times, 0.5);
}

export async function timeScans(rig, [id, other]: string[], label) {
  const queries = {
    "Paired metrics": `compareExperimentMetrics(baseExperimentId: "${id}", compareExperimentId: "${other}") {
      name delta baselineInterval { low } paired { pValue }
    }`,
    Breakdown: `node(id: "${id}") { ... on Experiment {
      breakdown(by: "metadata['topic']", annotationName: "correct") { value score labelFractions { label fraction } }
    } }`,
  };
  for (const [name, query] of Object.entries(queries)) {
    const ms = await firstCallMs(rig, () => rig.post("/graphql", { query: `{ ${query} }` }));
    report(`${name}, first call, ${label}`, ms, "ms");
  }
  for (const format of ["csv", "jsonl"]) {
    const ms = await elapsedMs(() => download(rig, `/api/v1/runs/${id}/export?format=${format}`));
    report(`Export as ${format}, ${label}`, ms / 1000, "s");
  }
}
