import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { MOCK_ENDPOINT, type Endpoint } from "../../providers/endpoint.ts";
import { withRuntimes, type ConnectedEvaluator } from "../assets/judge-runtimes.ts";
import { lookupOf } from "../reading.ts";
import { selectCandidates, type Candidate } from "./read-studies.ts";

/** A candidate with all that it takes to run it. */
export interface CandidateSetup {
  candidate: Candidate;
  prompt: Row<"promptVersion">;
  model: Row<"modelVersion">;
  /** The project's other versions, under any name, that call the same model. Newest first. */
  sameModels: Row<"modelVersion">[];
  /** Null for a mock model. */
  runtime: Row<"runtime"> | null;
  /** Where its calls go: the runtime, or the mock endpoint. */
  endpoint: Endpoint;
  /** In the order that the candidate names them. */
  evaluators: ConnectedEvaluator[];
}

type Part = "promptVersion" | "runtime" | "evaluationProvider";

/** A study's candidates in the order added. It checks no permission: the caller has read the study. */
export async function readSetups(db: Db, studyId: number): Promise<CandidateSetup[]> {
  const candidates = await selectCandidates(db).where("studyId", "=", studyId).orderBy("id").execute();

  async function readParts<Name extends Part>(table: Name, idsOf: (candidate: Candidate) => number | number[]) {
    const { rows } = await sql<Row<Name> & { id: number }>`
      select * from ${sql.table(table)} where id = any(${candidates.flatMap(idsOf)})`.execute(db.kysely);
    return rows;
  }
  const promptOf = lookupOf(await readParts("promptVersion", (each) => each.promptVersionId));
  const runtimeOf = lookupOf(await readParts("runtime", (each) => each.runtimeId ?? []));
  const evaluators = await readParts("evaluationProvider", (each) => each.evaluationProviderIds);
  const evaluatorOf = lookupOf(await withRuntimes(db, evaluators));

  const { rows: versions } = await sql<Row<"modelVersion">>`
    select * from model_version where (project_id, provider, provider_model_id) in (
      select project_id, provider, provider_model_id from model_version
      where id = any(${candidates.map((each) => each.modelVersionId)})
    ) order by id desc`.execute(db.kysely);
  const modelOf = lookupOf(versions);

  return candidates.map((candidate) => {
    const model = modelOf(candidate.modelVersionId);
    const isSame = (other: typeof model) =>
      other.provider === model.provider && other.providerModelId === model.providerModelId;
    const runtime = candidate.runtimeId === null ? null : runtimeOf(candidate.runtimeId);
    return {
      candidate,
      prompt: promptOf(candidate.promptVersionId),
      model,
      sameModels: versions.filter((other) => other !== model && isSame(other)),
      runtime,
      endpoint: runtime ?? MOCK_ENDPOINT,
      evaluators: candidate.evaluationProviderIds.map(evaluatorOf),
    };
  });
}
