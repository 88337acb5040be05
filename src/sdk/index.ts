/** What `import ... from "assay"` gives. api.ts and docs/pipelines.md describe it. */
import type * as api from "./api.ts";
import { withServer, type Connection } from "./client/connect.ts";
import type { GateOptions } from "./gate/options.ts";
import { compareOn } from "./gate/query.ts";
import { listOn } from "./list.ts";
import { resumeOn } from "./run/resume.ts";
import { runOn, withStudy, type LoadedStudy } from "./run/run.ts";
import { sourceOfObject } from "./study-file/object.ts";
import { readStudy, readStudyFile } from "./study-file/read.ts";

export { AssayError } from "../base/errors.ts";

function withThresholds<Options extends api.Limits>({ min, max, maxDrop, ...options }: Options) {
  const listOf = (limits: api.Limits["min"]) =>
    limits && Object.entries(limits).map(([metric, value]) => ({ metric, value }));
  return { ...options, ...({ min: listOf(min), max: listOf(max), maxDrop: listOf(maxDrop) } satisfies GateOptions) };
}

async function withFile<Input, Result>(
  study: api.Study<Input> | string,
  options: api.RunOptions,
  work: (connection: Connection, loaded: LoadedStudy, options: api.Watcher & GateOptions) => Promise<Result>,
): Promise<Result> {
  const file = await (typeof study === "string" ? readStudyFile(study) : readStudy(sourceOfObject(study)));
  const given = withThresholds(options);
  return withStudy(file, { ...given, worker: true }, (connection, loaded) => work(connection, loaded, given));
}

export const runStudy: typeof api.runStudy = (study, options = {}) => withFile(study, options, runOn);

export const resumeStudy: typeof api.resumeStudy = (study, { id, maxCostUsd, ...options } = {}) =>
  withFile(study, options, (connection, loaded, given) => resumeOn(connection, loaded, { ...given, id, maxCostUsd }));

export const compare: typeof api.compare = (baseline, next, options = {}) =>
  withServer({ ...options, worker: false }, (connection) =>
    compareOn(connection, next, { ...withThresholds(options), baseline }),
  );

export const list: typeof api.list = (kind, options = {}) =>
  withServer({ ...options, worker: false }, (connection) => listOn(connection, kind, options));
