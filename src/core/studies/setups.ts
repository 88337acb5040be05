import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Row } from "../../db/entities/all.ts";
import { MOCK_ENDPOINT, type Endpoint } from "../../providers/endpoint.ts";
import { inOrderOf } from "../reading.ts";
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

/** Reads the rows, and returns the function that gives one by its id. */
async function readParts<Name extends Part>(db: Db, table: Name, ids: readonly number[]) {
  const query = sql<Row<Name> & { id: number }>`select * from ${sql.table(table)} where id = any(${ids})`;
  const { rows } = ids.length > 0 ? await query.execute(db.kysely) : { rows: [] };
  return (id: number): Row<Name> => {
    const [row] = inOrderOf([id], rows, (part) => part.id);
    if (!row) throw new Error(`A candidate names ${table} ${id}, which does not exist`);
    return row;
  };
}

/** A study's candidates in the order added. It checks no permission: the caller holds the study. */
export async function readSetups(db: Db, studyId: number): Promise<CandidateSetup[]> {
  const candidates = await db.kysely
    .selectFrom("candidate")
    .selectAll()
    .where("studyId", "=", studyId)
    .orderBy("id")
    .execute();
  const idsOf = (pick: (candidate: Candidate) => number | number[]) => candidates.flatMap(pick);
  const promptOf = await readParts(
    db,
    "promptVersion",
    idsOf((each) => each.promptVersionId),
  );
  const modelOf = await readParts(
    db,
    "modelVersion",
    idsOf((each) => each.modelVersionId),
  );
  const runtimeOf = await readParts(
    db,
    "runtime",
    idsOf((each) => each.runtimeId ?? []),
  );
  const evaluatorOf = await readParts(
    db,
    "evaluationProvider",
    idsOf((each) => each.evaluationProviderIds),
  );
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
