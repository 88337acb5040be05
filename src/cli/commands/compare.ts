import { withServer } from "../client/connect.ts";
import { findExperiment } from "../gate/experiments.ts";
import { gateExperiment, type GateOptions } from "../gate/gate.ts";
import { reportGate } from "../gate/report.ts";

export async function compare(baseline: string, next: string, options: GateOptions): Promise<void> {
  process.exitCode = await withServer({ worker: false }, async (connection) => {
    const result = await gateExperiment(connection, await findExperiment(connection, next), { ...options, baseline });
    return reportGate(connection, [result], options);
  });
}
