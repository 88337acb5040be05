import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";

/**
 * Whether an example's metadata may have had a part in any of these experiments' scores. A study's models never get
 * it, and a built-in scorer or a judge only where its metric names it. Of everything else, Assay cannot know.
 */
export async function mayReadMetadata(db: Db, experiments: readonly Pick<Row<"experiment">, "id" | "studyId">[]) {
  if (experiments.some(({ studyId }) => studyId === null)) return true;
  const ids = experiments.map(({ id }) => id);
  const stored = await db.kysely
    .selectFrom("metric")
    .leftJoin("evaluationProvider as evaluator", "evaluator.id", "metric.evaluationProviderId")
    .select(["metric.name", "evaluator.type", "evaluator.metrics"])
    .where("metric.experimentId", "in", ids)
    .execute();
  return stored.some(({ name, type, metrics }) => {
    const metric = metrics?.find((each) => each.name === name);
    return !metric || type === "HTTP" || JSON.stringify([metric.options, metric.when]).includes("metadata");
  });
}
