/** Shows a dataset version to prompts and metrics. All three are immutable, so what they find is remembered. */
import { LRUCache } from "lru-cache";
import type { MetricDefinition } from "../../../base/shapes.ts";
import { sharedDb } from "../../../db/connection.ts";
import type { Row } from "../../../db/entities/all.ts";
import { PROVIDERS } from "../../../providers/apis/all.ts";
import { scanContents } from "../../assets/examples.ts";
import { perProcess, type Core } from "../../context.ts";
import type { Skips } from "../../scores/skips.ts";
import type { CandidateSetup } from "../setups.ts";
import { inspectMetric, inspectPrompt, type Findings, type Inspection } from "./inspections.ts";

export interface Check {
  /** Checks with equal keys find the same. */
  key: string;
  begin(): Inspection;
}

const rememberedIn = perProcess(() => new LRUCache<string, Promise<Findings>>({ max: 2000 }));

export function promptCheck({ prompt, model, candidate: { parameters } }: CandidateSetup): Check {
  const provider = PROVIDERS[model.provider];
  const key = JSON.stringify(["prompt", prompt.id, parameters.extra, provider.messageProblem && model.provider]);
  return { key, begin: () => inspectPrompt(prompt, parameters, provider) };
}

export function metricCheck(
  { type }: Row<"evaluationProvider">,
  metric: MetricDefinition,
  isPipeline: boolean,
  skips: Skips,
): Check {
  const key = JSON.stringify([type, metric.scorer, metric.options, metric.when, type === "LLM_JUDGE" && isPipeline]);
  return { key, begin: () => inspectMetric(type, metric, isPipeline, skips) };
}

async function inspectAll(core: Core, versionId: number, inspections: readonly Inspection[]): Promise<void> {
  if (inspections.length === 0) return;
  for await (const examples of scanContents(sharedDb(core.db), versionId)) {
    for (const inspection of inspections) await inspection.inspect(examples, inspections);
  }
}

/** Each check with its findings. One pass over the examples serves all the checks that are new. */
export function runChecks<Given extends Check>(core: Core, versionId: number, checks: readonly Given[]) {
  const remembered = rememberedIn(core);
  const inspections: Inspection[] = [];
  const pass = Promise.withResolvers<void>();
  const inThisPass = new Map<string, Promise<Findings>>();

  function findingsOf(check: Check): Promise<Findings> {
    const key = `${versionId} ${check.key}`;
    const known = inThisPass.get(key) ?? remembered.get(key);
    if (known) return known;
    const inspection = check.begin();
    inspections.push(inspection);
    const findings = pass.promise.then(() => inspection.findings());
    findings.catch(() => remembered.delete(key));
    remembered.set(key, findings);
    inThisPass.set(key, findings);
    return findings;
  }

  const results = checks.map(async (check) => ({ ...check, ...(await findingsOf(check)) }));
  pass.resolve(inspectAll(core, versionId, inspections));
  return Promise.all(results);
}
