import { expect, test } from "vitest";
import { assayForFile } from "../support/assay.ts";
import { OUT_OF_QUOTA, startFakeProvider } from "../support/fake-provider.ts";
import { execute } from "../support/postgres.ts";
import { resume } from "../support/running.ts";
import { draftStudy, finishedStudy, untilEnded } from "../support/studies.ts";

const assay = await assayForFile();

async function firstRun(experimentId) {
  const run = `output spoken: output(withoutReasoning: true, maxCharacters: 50) reasoning
    annotations { edges { node { score extracted evaluatorVersion } } }`;
  const { node } = (await assay.node(experimentId, "Experiment", `runs(first: 1) { edges { node { ${run} } } }`)).runs
    .edges[0];
  return { ...node, annotations: node.annotations.edges.map((edge) => edge.node) };
}

test("the output stays as it was given, and the API says what is reasoning and what was scored", async () => {
  const reasoning = "Maybe 3.".repeat(2000);
  const output = `<think>${reasoning}</think>\nThe answer is 4.`;
  await using fake = await startFakeProvider(() => output);
  const { experimentIds } = await finishedStudy(assay, {
    fake,
    examples: [{ input: { question: "2 + 2?" }, output: { answer: "4" } }],
    evaluators: [{ metrics: [{ name: "final_answer" }, { name: "contains" }] }],
  });

  expect(await firstRun(experimentIds[0])).toEqual({
    output,
    spoken: "The answer is 4.",
    reasoning,
    annotations: [
      { score: 1, extracted: "4", evaluatorVersion: "1" },
      { score: 1, extracted: null, evaluatorVersion: "3" },
    ],
  });
});

test("the plan says how the first reference is read, once for all candidates", async () => {
  const { id } = await draftStudy(assay, {
    examples: [{ input: { question: "2 + 2?" }, output: { answer: "2 + 2 = 4\n#### 4" } }],
    evaluators: [{ metrics: [{ name: "final_answer" }, { name: "json_valid" }] }],
    candidates: [{}, {}],
  });
  const { runPlan } = await assay.node(id, "Study", "runPlan { referenceReadings { metricName reading } }");
  expect(runPlan.referenceReadings).toEqual([{ metricName: "final_answer", reading: "the number 4" }]);
});

test("a study that is finished under a newer scorer passes for neither version", async () => {
  let isOutOfCredit = true;
  await using fake = await startFakeProvider(({ model, prompt }) =>
    model === "c2" && isOutOfCredit ? OUT_OF_QUOTA : prompt,
  );
  const study = await finishedStudy(assay, { fake, candidates: [{}, {}] });
  const current = await finishedStudy(assay, { datasetVersionId: study.datasetVersionId });
  const older = `update metric set evaluator_version = '1', signature = 'old'
    where experiment_id in (select id from experiment where study_id = (select max(study_id) - 1 from experiment))`;
  await execute(assay.databaseUrl, older);

  isOutOfCredit = false;
  await resume(assay, study);

  expect((await untilEnded(assay, study.id)).status).toBe("COMPLETED");
  const runs = await Promise.all([...study.experimentIds, ...current.experimentIds].map(firstRun));
  expect(runs.map((run) => run.annotations[0].evaluatorVersion)).toEqual(["1", "1+2", "2"]);
  const signatures = await execute(assay.databaseUrl, "select signature from metric order by id desc limit 3");
  expect(new Set(signatures.map((row) => row.signature)).size).toBe(3);
  expect((await assay.node(study.id, "Study", "leaderboard { verdict }")).leaderboard.verdict).toBe("CANNOT_TELL");
});
