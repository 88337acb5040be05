import { afterAll, expect, test } from "vitest";
import { readResults } from "../../../src/sdk/run/results.ts";
import { assayForFile } from "../../support/assay.ts";
import { mcpOverHttp } from "../../support/mcp.ts";
import { callRest } from "../../support/rest.ts";
import { cancel, executedCount } from "../../support/running.ts";
import { activeDataset, draftStudy } from "../../support/studies.ts";
import { gateOf, scriptedStudies } from "../../support/verdicts.ts";

const assay = await assayForFile();
const mcp = await mcpOverHttp(assay.url);
afterAll(() => mcp.client.close());
const { begin, read, run } = await scriptedStudies(assay);

const examplesOf = (labels, first = 0) =>
  labels.map((label, at) => ({
    externalId: `e${first + at}`,
    input: { question: `q${first + at}` },
    output: { label },
    metadata: { half: (first + at) % 2 },
  }));
const classifying = (labels, metrics: any = [{ name: "macro_f1" }]) => ({
  examples: examplesOf([...labels]),
  evaluators: [{ metrics }],
});
const saying = (answers) => (n) => (answers[n] === "!" ? "fails" : answers[n]);

async function compare(base, other, filter = null) {
  const { rows } = await assay.query(
    `query ($base: ID!, $other: ID!, $filter: String) {
      rows: compareExperimentMetrics(baseExperimentId: $base, compareExperimentId: $other, filterCondition: $filter) {
        name verdict baselineValue comparisonValue comparisonInterval { low high } paired { count mean pValue }
        collapsedClasses { name exampleCount baselineRecall comparisonRecall }
      } }`,
    { base, other, filter },
  );
  return rows.find(({ name }) => name === "macro_f1");
}

test.for([
  { answers: "AabbBz", score: 8 / 15, meanScore: 4 / 6, repetitions: 1 },
  { answers: "aabbb!", score: 8 / 15, meanScore: 4 / 5, repetitions: 2 },
])("every interface gives the same score for $answers", async ({ answers, score, meanScore, repetitions }) => {
  const study = await run({ only: saying(answers) }, { ...classifying("aaabbc"), start: { repetitions } });
  const [id] = study.experimentIds;
  const fields = "score meanScore scoreInterval { low high }";
  const {
    annotationSummaries: [summary],
    breakdown: [group],
  } = await assay.node(
    id,
    "Experiment",
    `annotationSummaries { ${fields} } breakdown(by: "metadata['none']", annotationName: "macro_f1") { ${fields} }`,
  );
  const compared = await compare(id, id);
  expect([
    summary.score,
    group.score,
    compared.comparisonValue,
    study.entries[0].overallScore,
    (await readResults({ url: assay.url, apiKey: null }, study.id)).candidates[0].metrics[0].score,
    (await callRest(assay, "GET", `/${study.id}/runs`)).body[0].scores[0].score,
    (await mcp.call("experiment_leaderboard", { experiment_id: study.id })).entries[0].overall_score,
  ]).toEqual(Array(7).fill(expect.closeTo(score, 9)));
  expect(summary.meanScore).toBeCloseTo(meanScore, 9);
  expect([group.scoreInterval, compared.comparisonInterval]).toEqual([summary.scoreInterval, summary.scoreInterval]);
  const gateAt = async (value) =>
    (await gateOf(assay, { experimentId: id, min: [{ metric: "macro_f1", value }] })).verdict;
  expect([await gateAt(score - 0.001), await gateAt(score + 0.001)]).toEqual(["PASS", "FAIL"]);
});

const SKEWED = Array.from({ length: 120 }, (_, n) => (n < 90 ? "common" : n < 105 ? "card_arrival" : "lost_card"));
const balanced = (n) => (n < 33 ? ["Card arrival", "lost card."][n % 2] : SKEWED[n]);

test("always answering the commonest class loses to a balanced candidate that is right less often", async () => {
  const metrics = [{ name: "macro_f1", weight: 3 }, { name: "final_answer" }];
  const study = await run({ majority: () => "common", balanced }, classifying(SKEWED, metrics));
  const [majorityId, balancedId] = study.experimentIds;
  const [low, high] = [6 / 7 / 3, (114 / 147 + 30 / 47 + 30 / 46) / 3];
  expect(study.winner.name).toBe("balanced");
  expect(study.entries.map(({ overallScore }) => overallScore)).toEqual(
    [(3 * high + 87 / 120) / 4, (3 * low + 90 / 120) / 4].map((score) => expect.closeTo(score, 9)),
  );
  expect(study.entries[1].reason).toMatch(/mostly on macro_f1/);

  const compared = await compare(balancedId, majorityId);
  expect(compared).toMatchObject({ verdict: "WORSE", paired: { mean: expect.closeTo(low - high, 9) } });
  expect(compared.collapsedClasses).toEqual(
    ["card_arrival", "lost_card"].map((name) => ({ name, exampleCount: 15, baselineRecall: 1, comparisonRecall: 0 })),
  );
  const gate = await gateOf(assay, { experimentId: majorityId, baselineId: balancedId });
  expect(gate).toMatchObject({ verdict: "FAIL", findings: [{ metric: "macro_f1" }] });
  expect(gate.notes[0]).toMatch(/the class "card_arrival" collapsed/);

  const filtered = await compare(balancedId, majorityId, 'reference_output["label"] != "lost_card"');
  expect(filtered).toMatchObject({ comparisonValue: expect.closeTo(180 / 195 / 2, 9), paired: { count: 105 } });
});

test("a failed call scores as an answer that names no class", async () => {
  const study = await run({ fails: saying("aabbb!"), strays: saying("aabbbz") }, classifying("aaabbc"));
  expect(study.entries.map(({ overallScore }) => overallScore)).toEqual(Array(2).fill(expect.closeTo(0.5333, 4)));
});

test.for(["macro_f1", "final_answer"])(
  "a breakdown of %s by the reference gives each class's figures",
  async (name) => {
    const answers = ["cat", "Cat.", "dog", "dog", "DOG", "zebra", "!"];
    const study = await run(
      { only: saying(answers) },
      classifying("cat cat cat dog dog eel eel".split(" "), [{ name }]),
    );
    const figures = `annotationName: "${name}") { asClass { name precision recall f1 outsideCount failedCount predictions { name count } } }`;
    const { byClass, byHalf } = await assay.node(
      study.experimentIds[0],
      "Experiment",
      `byClass: breakdown(by: "reference_output['label']", ${figures} byHalf: breakdown(by: "metadata['half']", ${figures}`,
    );
    expect(byClass.map(({ asClass }) => asClass)).toMatchObject([
      {
        name: "cat",
        precision: 1,
        recall: 2 / 3,
        f1: 0.8,
        predictions: [
          { name: "cat", count: 2 },
          { name: "dog", count: 1 },
        ],
      },
      { name: "dog", precision: 2 / 3, recall: 1, f1: 0.8 },
      { name: "eel", precision: null, recall: 0, f1: 0, predictions: [], outsideCount: 1, failedCount: 1 },
    ]);
    expect(byHalf).toEqual([{ asClass: null }, { asClass: null }]);
  },
);

test("across dataset versions it is of the paired examples, whatever their order", async () => {
  const candidates = { only: saying("aabbbzdd") };
  const first = await run(candidates, classifying("aaabbc"));
  const { datasetVersion } = await assay.node(
    first.experimentIds[0],
    "Experiment",
    "datasetVersion { dataset { name } }",
  );
  const examples = examplesOf("aaabbcdd".split("")).reverse();
  const input = { name: datasetVersion.dataset.name, examples };
  const version = await assay.mutate("createDatasetVersion", input, "version { id }");
  await assay.mutate("activateAssetVersion", version, "version { id }");
  const second = await run(candidates, { ...classifying(""), datasetVersionId: version.id });
  expect(second.entries[0].overallScore).toBeCloseTo(0.65, 9);
  expect(await compare(first.experimentIds[0], second.experimentIds[0])).toMatchObject({
    verdict: "SAME",
    comparisonValue: expect.closeTo(8 / 15, 9),
    paired: { count: 6, pValue: 1 },
  });
});

test("replacements that are as wrong as before, but sink a rare class, pass no gate", async () => {
  const common = examplesOf(`${"ab".repeat(45)}c`.split(""));
  async function ran(labels, first) {
    const examples = [...common, ...examplesOf([...labels], first)];
    const datasetVersionId = await activeDataset(assay, examples, { name: "sinking" });
    const only = (n) => common[n]?.output.label ?? "b";
    return (await run({ only }, { ...classifying(""), datasetVersionId })).experimentIds[0];
  }
  const gate = await gateOf(assay, { baselineId: await ran("aaaa", 100), experimentId: await ran("cccc", 200) });
  expect(gate).toMatchObject({ verdict: "CANNOT_TELL", text: expect.stringContaining("it is worse by 0.208") });
});

test("unfinished candidates are ranked on the examples that they share", async () => {
  const until = (count, answers) => (n) => (n < count ? answers[n] : { fault: "hang" });
  const begun = await begin({ short: until(6, "aabbbz"), long: until(8, "aaaaaadd") }, classifying("aaabbcdde"));
  await expect.poll(() => executedCount(assay, begun)).toBe(14);
  await cancel(assay, begun);
  expect((await read(begun)).entries).toMatchObject([
    { name: "short", sharedScore: expect.closeTo(8 / 15, 9) },
    { name: "long", sharedScore: expect.closeTo(2 / 9, 9), overallScore: expect.closeTo(5 / 12, 9) },
  ]);
});

test("with over 5% of its scores missing it has no score", async () => {
  const study = await run({ only: saying("aabb") }, classifying(["a", "a", "b", ["b"]], [{ name: "json_valid" }]));
  const evaluator = { name: "later", type: "BUILTIN", metrics: [{ name: "macro_f1" }] };
  const { id } = await assay.mutate("createEvaluationProvider", evaluator, "evaluationProvider { id }");
  const [experimentId] = study.experimentIds;
  await assay.mutate("evaluateExperiment", { experimentId, evaluationProviderIds: [id] }, "experiment { id }");
  const fields = 'annotationSummaries(annotationName: "macro_f1") { count score meanScore }';
  await expect
    .poll(async () => (await assay.node(experimentId, "Experiment", fields)).annotationSummaries)
    .toEqual([{ count: 4, score: null, meanScore: 1 }]);
});

test("it cannot rank a study that stops early", async () => {
  const { id } = await draftStudy(assay, classifying("aab"));
  await expect(assay.mutate("startStudy", { id, earlyStopping: {} }, "study { id }")).rejects.toThrow(
    /Early stopping needs a mean/,
  );
});

test.for([
  [["no", "no, but fixable", "yes"], true],
  [["Late", "Late, because of weather"], true],
  [["A", "B", "A (urgent)"], true],
  [["yes", "no", "true", "false"], true],
  [["positive", "not positive", "card", "card_arrival", "yes", "no", "maybe", "A", "A+", "1", "10"], false],
  [["true", "mostly true", "half true", "false", "no answer", "not enough info"], false],
])("of the classes %j, that one would be read as another is %s", async ([classes, hasClash]: any) => {
  const { id } = await draftStudy(assay, classifying(classes));
  const { runPlan } = await assay.node(id, "Study", "runPlan { problems }");
  expect(runPlan.problems).toEqual(hasClash ? [expect.stringContaining("would be read as the class")] : []);
});
