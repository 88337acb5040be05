import { parseId } from "../../base/ids.ts";
import { withServer, type Connection } from "../../sdk/client/connect.ts";
import { checkGateOptions, type GateOptions } from "../../sdk/gate/options.ts";
import { resumeOn } from "../../sdk/run/resume.ts";
import { withStudy, type LoadedStudy } from "../../sdk/run/run.ts";
import { readStudyFile } from "../../sdk/study-file/read.ts";
import type { ReportOptions } from "../output/report.ts";
import { showAndReport } from "../run/conclude.ts";

interface ResumeOptions extends GateOptions, ReportOptions {
  study?: string;
  maxCostUsd?: number;
}

export async function resume(fileOrId: string, options: ResumeOptions): Promise<void> {
  const finish = (connection: Connection, loaded: LoadedStudy | null, id = options.study) =>
    showAndReport(connection, options, (watcher) => resumeOn(connection, loaded, { ...options, ...watcher, id }));
  if (parseId(fileOrId)) {
    checkGateOptions(null, options);
    process.exitCode = await withServer({ worker: true }, (connection) => finish(connection, null, fileOrId));
  } else {
    process.exitCode = await withStudy(await readStudyFile(fileOrId), { ...options, worker: true }, finish);
  }
}
