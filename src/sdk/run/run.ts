/** A study from its file to its gate. The command line and `runStudy` both come through here. */
import type { ServerChoice, StudyResults, Watcher } from "../api.ts";
import { withServer, type Connection } from "../client/connect.ts";
import { withCode, type Pools } from "../code/serve.ts";
import { checkGateOptions, isGated, type GateOptions } from "../gate/options.ts";
import { criteriaOf, gateStudy } from "../gate/query.ts";
import type { StudyFile } from "../study-file/read.ts";
import { attendStudy, startStudy } from "./execute.ts";
import { sendStudy, type PlanWatcher } from "./plan.ts";
import { readResults } from "./results.ts";

export interface LoadedStudy {
  file: StudyFile;
  pools: Pools;
}

/** Finds what can be found without a server, and only then connects to one. */
export async function withStudy<Result>(
  file: StudyFile,
  options: GateOptions & ServerChoice & { worker: boolean },
  work: (connection: Connection, loaded: LoadedStudy) => Promise<Result>,
): Promise<Result> {
  checkGateOptions(file, options);
  return withCode(file, (pools) => withServer(options, (connection) => work(connection, { file, pools })));
}

/**
 * Looks the baseline up first, so that a mistyped id is refused before any call is paid for. Gives the function that
 * begins a study, follows it to its end, and reads its results and its gate.
 */
export async function prepareEnding(
  connection: Connection,
  loaded: LoadedStudy | null,
  options: GateOptions & Watcher,
) {
  const names = loaded?.file.candidates.map(({ name }) => name);
  const criteria = await criteriaOf(connection, options, names);
  return async (id: string, begin: () => Promise<unknown>): Promise<Omit<StudyResults, "plan">> => {
    await attendStudy(connection, { id, pools: loaded?.pools, begin }, options);
    const results = await readResults(connection, id);
    const isWanted = isGated(options) && !options.signal?.aborted;
    return { ...results, ...(isWanted && (await gateStudy(connection, id, criteria))) };
  };
}

/** It stores nothing. */
export async function planOn(connection: Connection, loaded: LoadedStudy, options: GateOptions & PlanWatcher) {
  await prepareEnding(connection, loaded, options);
  return (await sendStudy(connection, loaded.file, { ...options, planOnly: true })).plan;
}

export async function runOn(
  connection: Connection,
  loaded: LoadedStudy,
  options: GateOptions & Watcher & PlanWatcher,
): Promise<StudyResults> {
  const finish = await prepareEnding(connection, loaded, options);
  const { id, plan } = await sendStudy(connection, loaded.file, { ...options, planOnly: false });
  return { plan, ...(await finish(id, () => startStudy(connection, id))) };
}
