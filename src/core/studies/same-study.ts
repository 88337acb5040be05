import { sql, type RawBuilder } from "kysely";
import type { Experiment } from "../experiments/read-experiments.ts";

/**
 * A condition on the table `experiment`: it is of the same dataset, and of a study with the same name. Each run of a
 * study file makes a study of its own, and this is what joins them. Outside pipelines match one another.
 */
export function isOfSameStudy({ id, datasetId, studyId }: Experiment): RawBuilder<boolean> {
  const studyName = (key: unknown) => sql`(select name from study where study.id = ${key})`;
  // A study file that gives no name is known by its path, since many are called study.yaml.
  const studyFile = sql`(select own.metadata ->> 'studyFile' from experiment as own where own.id = ${id})`;
  return sql`experiment.dataset_id = ${datasetId}
    and ${studyName(sql`experiment.study_id`)} is not distinct from ${studyName(studyId)}
    and coalesce(experiment.metadata ->> 'studyFile' = ${studyFile}, true)`;
}
