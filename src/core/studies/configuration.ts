/** What differs in how two experiments were made. */
import { isDeepStrictEqual } from "node:util";
import { structuredPatch } from "diff";
import { toText, type Json } from "../../base/json.ts";
import type { AssetVersion } from "../assets/read-versions.ts";
import type { Context } from "../context.ts";
import { describeChoice, wholeVersionIdOf } from "../datasets/selections.ts";
import type { Experiment } from "../experiments/read-experiments.ts";
import { withMetadata } from "../metadata.ts";
import { readSetups } from "./setups.ts";

export interface ConfigurationRow {
  field: string;
  /** Null where it is not set. */
  baseline: string | null;
  comparison: string | null;
  changed: boolean;
  diff: string | null;
}

interface Setting {
  text: string | null;
  /** Decides whether it changed: names need not be unique. */
  identity: unknown;
  /** What stands behind the name, where that is worth a diff. */
  content?: string;
}

const plain = (value: Json): Setting => ({ text: value === null ? null : JSON.stringify(value), identity: value });

async function setupOf({ db }: Context, { studyId, candidateId }: Experiment) {
  const setups = studyId === null ? [] : await readSetups(db, studyId);
  return setups.find(({ candidate }) => candidate.id === candidateId);
}

async function settingsOf(ctx: Context, experiment: Experiment): Promise<Map<string, Setting>> {
  const { kysely } = ctx.db;
  async function version({ id, assetId, number }: AssetVersion, content?: string): Promise<Setting> {
    const asset = await kysely.selectFrom("asset").select("name").where("id", "=", assetId).executeTakeFirstOrThrow();
    return { text: `${asset.name} v${number}`, identity: id, content };
  }
  const versions = kysely.selectFrom("datasetVersion").selectAll().where("id", "=", experiment.datasetVersionId);
  const { selection } = experiment;
  const dataset = await version({
    ...(await versions.executeTakeFirstOrThrow()),
    id: wholeVersionIdOf(experiment),
  });
  const examples: Setting = { text: selection && describeChoice(selection.choice), identity: selection?.choice };
  const data: [string, Setting][] = selection
    ? [
        ["dataset", dataset],
        ["examples", examples],
      ]
    : [["dataset", dataset]];
  const setup = await setupOf(ctx, experiment);
  // All that is known of a pipeline is what it says of itself.
  if (!setup) {
    const { metadata } = await withMetadata(ctx, "experiment", experiment);
    const notes = Object.entries(metadata).map(([key, value]): [string, Setting] => [
      `metadata.${key}`,
      { text: toText(value), identity: value },
    ]);
    return new Map([...data, ...notes]);
  }

  const { candidate, prompt, model, runtime, evaluators } = setup;
  const messages = prompt.messages.map(({ role, content }) => `[${role.toLowerCase()}]\n${content}`);
  const offers = Object.entries({ tools: prompt.tools, "response schema": prompt.responseSchema })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `[${name}]\n${JSON.stringify(value, null, 2)}`);
  const metrics = evaluators.flatMap((evaluator) =>
    evaluator.metrics.map(({ name, scorer, options, when }) => {
      const judge = evaluator.model === null ? "" : `, judged by ${evaluator.model}`;
      return `${name}: ${scorer} ${JSON.stringify(options)}${judge}${when ? `, when ${when}` : ""}`;
    }),
  );
  return new Map<string, Setting>([
    ["prompt", await version(prompt, [...messages, ...offers].join("\n"))],
    ["model", await version(model, `${model.provider} ${model.providerModelId}`)],
    ...data,
    ["runtime", { text: runtime?.name ?? null, identity: candidate.runtimeId }],
    [
      "evaluation providers",
      {
        text: evaluators.map(({ name }) => name).join(", "),
        identity: new Set(candidate.evaluationProviderIds),
        content: metrics.join("\n"),
      },
    ],
    ["temperature", plain(candidate.parameters.temperature)],
    ["top-p", plain(candidate.parameters.topP)],
    ["max tokens", plain(candidate.parameters.maxTokens)],
    ["extra", plain(candidate.parameters.extra)],
  ]);
}

/** The search for a diff is quadratic, so texts that differ by more lines than this get none. */
const MOST_EDITS = 1000;

function diffOf(before: string | undefined, after: string | undefined): string | null {
  if (before === undefined || after === undefined || before === after) return null;
  const patch = structuredPatch("", "", `${before}\n`, `${after}\n`, "", "", { context: 2, maxEditLength: MOST_EDITS });
  return patch?.hunks.map(({ lines }) => lines.join("\n")).join("\n@@\n") ?? null;
}

export async function compareConfigurations(ctx: Context, experiments: readonly [Experiment, Experiment]) {
  const [baseline, comparison] = [await settingsOf(ctx, experiments[0]), await settingsOf(ctx, experiments[1])];
  return [...new Set([...baseline.keys(), ...comparison.keys()])].map((field): ConfigurationRow => {
    const [before, after] = [baseline.get(field), comparison.get(field)];
    return {
      field,
      baseline: before?.text ?? null,
      comparison: after?.text ?? null,
      changed: !isDeepStrictEqual(before?.identity ?? null, after?.identity ?? null),
      diff: diffOf(before?.content, after?.content),
    };
  });
}

/** Whether two experiments differ at most in their examples. A pipeline, or the user's code, may have changed unseen. */
export async function isSameCandidate(ctx: Context, experiment: Experiment, rows: readonly ConfigurationRow[]) {
  if (rows.some(({ field, changed }) => changed && field !== "dataset" && field !== "examples")) return false;
  const setup = await setupOf(ctx, experiment);
  return setup !== undefined && setup.model.provider !== "HTTP";
}
