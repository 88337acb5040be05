import { dirname } from "node:path";
import { keyOf } from "../../base/ids.ts";
import { query } from "../client/client.ts";
import type { Connection } from "../client/connect.ts";
import { graphql } from "../generated/gql.ts";
import { describeCheckout } from "../git.ts";
import { remark } from "../output/print.ts";
import { oneLine } from "../output/text.ts";
import { discardStudy, registerStudy } from "../register/study.ts";
import type { StudyFile } from "../study-file/read.ts";
import { followStudy } from "./follow.ts";
import { formatPlan, readPlan, type Plan } from "./plan.ts";
import { readResults, type Results } from "./results.ts";

const START = graphql(`
  mutation Start($input: StartStudyInput!) {
    startStudy(input: $input) {
      study {
        id
      }
    }
  }
`);

export interface PlannedStudy {
  id: string;
  plan: Plan;
}

async function orDiscard<Result>(connection: Connection, id: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    await discardStudy(connection, id);
    throw error;
  }
}

/** Makes the draft study and shows its plan. No candidate is called. */
export async function planStudy(connection: Connection, file: StudyFile): Promise<PlannedStudy> {
  const { id, dataset } = await registerStudy(connection, file, await describeCheckout(dirname(file.source.file)));
  for (const warning of dataset.warnings) remark(oneLine(`${file.dataset.file}: ${warning}`));
  const plan = await orDiscard(connection, id, readPlan(connection, id, file));
  remark(`${formatPlan(plan, file, dataset.number)}\n`);
  return { id, plan };
}

/** Runs a planned study to its end. `interrupt` cancels it. */
export async function executeStudy(
  connection: Connection,
  id: string,
  file: StudyFile,
  interrupt: AbortSignal,
): Promise<Results> {
  const { repetitions, maxCostUsd, reuseOutputs } = file;
  const earlyStopping = file.earlyStopping === true ? {} : file.earlyStopping || null;
  const input = { id, repetitions, maxCostUsd, reuseOutputs, earlyStopping };
  connection.ownStudyIds?.add(keyOf("Study", id));
  await orDiscard(connection, id, query(connection, START, { input }));
  if (!connection.isTemporary) remark(`Watch it at ${connection.url}/studies/${id}\n`);
  await followStudy(connection, id, interrupt);
  return readResults(connection, id);
}
