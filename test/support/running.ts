/** Drives studies, and reads back what they stored. */
import { expect } from "vitest";
import { pageOf, readAll } from "./experiments.ts";
import { eventually } from "./waiting.ts";

const STUDY = "study { id status endReason }";

export const start = (client, { id }, options = {}) => client.mutate("startStudy", { id, ...options }, STUDY);
export const cancel = (client, { id }) => client.mutate("cancelStudy", { id }, STUDY);
export const resume = (client, { id }, options = {}) => client.mutate("resumeStudy", { id, ...options }, STUDY);

/** The fields of an evaluation provider whose judge is the fake provider's model "judge". */
export function judgeOn(fake, fields = {}) {
  const metrics = [{ name: "correctness" }];
  return { type: "LLM_JUDGE", provider: "OPENAI_COMPATIBLE", model: "judge", baseUrl: fake.url, metrics, ...fields };
}

/** A runtime's fields, for a server that is trusted with several calls at once, and by several workers. */
export const SIDE_BY_SIDE = { maxConcurrency: 32 };

export const callsTo = (fake, model) => fake.requests.filter((request) => request.model === model);

/** Models echo, and the judge approves. */
export const agreeable = ({ model, prompt }) => (model === "judge" ? '{"score":1}' : prompt);

/** A promise for a fake provider's script to wait on, until `open` is called. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers<void>();
  return { opened: promise, open: resolve };
}

export async function executedCount(client, { id }) {
  return (await client.node(id, "Study", "progress { executedCount }")).progress.executedCount;
}

const EXPERIMENT = `id name runCount expectedRunCount errorRate
  job { status failureReason } progress { executedCount evaluatedCount errorCount }
  annotationSummaries { annotationName meanScore count errorCount }`;

/** The study once it has ended, with its experiments in the order of its candidates. */
export async function ended(client, { id }) {
  await eventually(async () => expect((await client.node(id, "Study", "status")).status).not.toBe("RUNNING"));
  const { candidates, ...study } = await client.node(
    id,
    "Study",
    `status endReason spentUsd leaderboard { id entries { rank overallScore reason candidate { name } } }
     candidates { experiment { ${EXPERIMENT} } }`,
  );
  return { ...study, experiments: candidates.map((candidate) => candidate.experiment) };
}

const RUN = `id output error latencyMs repetitionNumber example { id } reusedFrom { id } costSummary { total { cost } }
  annotations { edges { node { name score error explanation annotatorKind } } }`;

export async function runsOf(client, { id }) {
  const runs = await readAll((after) =>
    client.node(id, "Experiment", `page: runs(first: 200, after: ${JSON.stringify(after)}) { ${pageOf(RUN)} }`),
  );
  return runs.map((run) => ({ ...run, annotations: run.annotations.edges.map((edge) => edge.node) }));
}

/** No example and repetition has two runs, and the stored totals are those of the runs. For one repetition. */
export async function expectConsistent(client, experiment) {
  const runs = await runsOf(client, experiment);
  expect(new Set(runs.map((run) => `${run.example.id} ${run.repetitionNumber}`)).size).toBe(runs.length);
  expect(experiment.progress).toMatchObject({
    executedCount: runs.length,
    errorCount: runs.filter((run) => run.error !== null).length,
  });
  for (const { annotationName, meanScore, count } of experiment.annotationSummaries) {
    const annotations = runs.flatMap((run) => run.annotations).filter(({ name }) => name === annotationName);
    const scores = annotations.flatMap(({ score }) => score ?? []);
    expect(count).toBe(annotations.length);
    if (scores.length > 0) expect(meanScore).toBeCloseTo(scores.reduce((sum, score) => sum + score) / scores.length, 9);
  }
  return runs;
}

/** The study ends COMPLETED, with exactly one scored run for each example. */
export async function expectWhole(client, study) {
  const result = await ended(client, study);
  expect(result.status).toBe("COMPLETED");
  for (const experiment of result.experiments) {
    const runs = await expectConsistent(client, experiment);
    expect(runs).toHaveLength(experiment.expectedRunCount);
    expect(experiment.progress.evaluatedCount).toBe(runs.length);
  }
  return result;
}

const SCORING_JOB = "id status failureReason spentUsd";

/** Gives the new scoring job. */
export async function startScoring(client, experimentId, evaluationProviderIds, options = {}) {
  const input = { experimentId, evaluationProviderIds, ...options };
  return (await client.mutate("evaluateExperiment", input, `experiment { scoringJobs { ${SCORING_JOB} } }`))
    .scoringJobs[0];
}

export function endedScoring(client, { id }) {
  async function readEnded() {
    const job = await client.node(id, "ScoringJob", SCORING_JOB);
    expect(job.status).not.toMatch(/PENDING|RUNNING/);
    return job;
  }
  return eventually(readEnded);
}

/** Gives the scoring job once it has ended. */
export async function scoreLater(client, experimentId, evaluationProviderIds, options = {}) {
  return endedScoring(client, await startScoring(client, experimentId, evaluationProviderIds, options));
}
