import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { MOCK_ENDPOINT, type Endpoint } from "../../providers/endpoint.ts";
import { lookupOf } from "../reading.ts";
import type { Candidate } from "./read-studies.ts";

/** A candidate with all that it takes to run it. */
export interface CandidateSetup {
  candidate: Candidate;
  prompt: Row<"promptVersion">;
  model: Row<"modelVersion">;
  /** Null for a mock model. */
  runtime: Row<"runtime"> | null;
  /** Where its calls go: the runtime, or the mock endpoint. */
  endpoint: Endpoint;
  /** In the order that the candidate names them. */
  evaluators: Row<"evaluationProvider">[];
}

type Part = "promptVersion" | "modelVersion" | "runtime" | "evaluationProvider";

/** A study's candidates in the order added. It checks no permission: the caller holds the study. */
export async function readSetups(db: Db, studyId: number): Promise<CandidateSetup[]> {
  const candidates = await db.kysely
    .selectFrom("candidate")
    .selectAll()
    .where("studyId", "=", studyId)
    .orderBy("id")
    .execute();

  async function readParts<Name extends Part>(table: Name, idsOf: (candidate: Candidate) => number | number[]) {
    const { rows } = await sql<Row<Name> & { id: number }>`
      select * from ${sql.table(table)} where id = any(${candidates.flatMap(idsOf)})`.execute(db.kysely);
    return lookupOf(rows);
  }
  const promptOf = await readParts("promptVersion", (each) => each.promptVersionId);
  const modelOf = await readParts("modelVersion", (each) => each.modelVersionId);
  const runtimeOf = await readParts("runtime", (each) => each.runtimeId ?? []);
  const evaluatorOf = await readParts("evaluationProvider", (each) => each.evaluationProviderIds);

  return candidates.map((candidate) => {
    const runtime = candidate.runtimeId === null ? null : runtimeOf(candidate.runtimeId);
    return {
      candidate,
      prompt: promptOf(candidate.promptVersionId),
      model: modelOf(candidate.modelVersionId),
      runtime,
      endpoint: runtime ?? MOCK_ENDPOINT,
      evaluators: candidate.evaluationProviderIds.map(evaluatorOf),
    };
  });
}
