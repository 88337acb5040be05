import { afterAll, afterEach, expect, test, vi } from "vitest";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { countRows, SAMPLE_SPEC } from "../../support/specs.ts";
import { draftStudy, newEvaluator, numberedExamples } from "../../support/studies.ts";

const assay = await assayForFile();
const fake = await startFakeProvider(({ prompt }) => prompt);
afterAll(() => fake[Symbol.asyncDispose]());
afterEach(() => vi.unstubAllEnvs());

const FIELDS = `candidateCount datasetItemCount modelInvocationCount evaluationItemCount evaluatorCallCount
  estimatedPromptCost judgePrompt { role content } problems`;
const judge = (metrics) => ({
  type: "LLM_JUDGE",
  provider: "OPENAI_COMPATIBLE",
  model: "j",
  baseUrl: fake.url,
  metrics,
});

async function planOf({ id }, repetitions = 1) {
  return (await assay.node(id, "Study", `runPlan(repetitions: ${repetitions}) { ${FIELDS} }`)).runPlan;
}
const problemsOf = async (options) => (await planOf(await draftStudy(assay, options))).problems;

test("it counts the work, prices the prompts and shows a judge's prompt, with no call", async () => {
  const pricing = { inputUsdPerMillion: 2, outputUsdPerMillion: 8 };
  const study = await draftStudy(assay, {
    fake,
    examples: 5,
    evaluators: [{}, judge([{ name: "correctness" }, { name: "answer_relevance" }])],
    candidates: [{ pricing }, { pricing, prompt: `${"x".repeat(398)}{{question}}` }],
  });
  const plan = await planOf(study, 3);
  expect(plan).toMatchObject({
    candidateCount: 2,
    datasetItemCount: 5,
    modelInvocationCount: 30,
    evaluationItemCount: 30,
    evaluatorCallCount: 60,
    problems: [],
  });
  // 1 and 100 tokens of text, and 4 more for each message.
  expect(plan.estimatedPromptCost).toBeCloseTo((15 * (5 + 104) * 2) / 1e6, 12);
  expect(plan.judgePrompt.at(-1).content).toContain("q0");
  expect(fake.callCount).toBe(0);
});

test("one model with no price makes the estimate unknown", async () => {
  const candidates = [{ pricing: { inputUsdPerMillion: 2, outputUsdPerMillion: 8 } }, {}];
  const plan = await planOf(await draftStudy(assay, { fake, candidates }));
  expect(plan).toMatchObject({ estimatedPromptCost: null, judgePrompt: null, problems: [] });
});

test("a study with no candidates has a problem", async () => {
  const plan = await planOf(await draftStudy(assay, { candidates: [] }));
  expect(plan).toMatchObject({ modelInvocationCount: 0, problems: [expect.stringContaining("no candidates")] });
});

test.each([
  [0, "BAD_INPUT"],
  [101, "LIMIT_EXCEEDED"],
])("%i repetitions are refused", async (repetitions, code) => {
  await expect(planOf(await draftStudy(assay), repetitions)).rejects.toMatchObject({ code, field: "repetitions" });
});

test("a fault in only the last of many examples is found, by the prompt and by the metric", async () => {
  const examples = [...numberedExamples(2499), { input: { query: "q" } }];
  const plan = await planOf(await draftStudy(assay, { examples }));
  expect(plan.problems).toEqual([
    expect.stringMatching(/^The prompt of "c1": \{\{question\}\} has no value in 1 of 2,500 examples, .*2500.*query/),
    expect.stringMatching(/^Metric "exact_match": It cannot score 1 of 2,500 examples, .*2500.*no reference/),
  ]);
  expect(plan.estimatedPromptCost).toBeNull();
});

test.each([
  ["{question}", /Write \{\{question\}\}/],
  ["{{question}} {{answer}}", /reference answer, which a model must not see/],
])("the prompt %s is a problem of its candidate alone", async (prompt, message) => {
  const problems = await problemsOf({ candidates: [{}, { name: "faulty", prompt }] });
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toContain('The prompt of "faulty":');
});

test("a fault that candidates share is told once", async () => {
  const study = await draftStudy(assay, { candidates: [{ prompt: "{{missing}}" }] });
  await assay.mutate(
    "addCandidate",
    { ...study.candidates[0].input, studyId: study.id, name: "c2" },
    "candidate { id }",
  );
  expect((await planOf(study)).problems).toEqual([expect.stringContaining('The prompt of "c1", "c2":')]);
});

test("examples that each fail in their own words give a short list", async () => {
  const examples = Array.from({ length: 50 }, (_, n) => ({ input: { question: "q" }, output: { a: 1, [`b${n}`]: 2 } }));
  expect(await problemsOf({ examples })).toHaveLength(3);
});

test("a judge's missing context is a problem for a model, but a pipeline may bring it", async () => {
  const evaluators = [judge([{ name: "groundedness" }])];
  const { datasetVersionId, ...study } = await draftStudy(assay, { evaluators });
  expect((await planOf(study)).problems).toEqual([expect.stringContaining("No context was found")]);
  const runtime = { provider: "HTTP", baseUrl: fake.pipelineUrl };
  expect(await problemsOf({ evaluators, datasetVersionId, fake, runtime })).toEqual([]);
});

test.each([
  ["no evaluator", []],
  ["another metric", [{ name: "contains" }]],
  ["the same name for another scorer", [{ name: "exact_match", scorer: "contains" }]],
  ["another weight", [{ name: "exact_match", weight: 2 }]],
])("a candidate with %s leaves nothing to rank by", async (_, metrics) => {
  const evaluationProviderIds = metrics.length > 0 ? [await newEvaluator(assay, { metrics })] : [];
  const problems = await problemsOf({ candidates: [{}, { evaluationProviderIds }] });
  expect(problems).toEqual([expect.stringContaining("No metric can rank")]);
});

test("two providers of one candidate may not share a metric's name", async () => {
  expect(await problemsOf({ evaluators: [{ name: "one" }, { name: "two" }] })).toEqual([
    expect.stringContaining('"one" and "two" each give a metric named "exact_match"'),
  ]);
});

test("what was disabled after the candidate was added is a problem until it is enabled", async () => {
  const study = await draftStudy(assay, { fake, runtime: { name: "local" }, evaluators: [{ name: "basic" }] });
  async function setEnabled(enabled) {
    await assay.mutate("updateRuntime", { id: study.runtimeId, enabled }, "runtime { id }");
    const id = study.evaluationProviderIds[0];
    await assay.mutate("updateEvaluationProvider", { id, enabled }, "evaluationProvider { id }");
    return (await planOf(study)).problems;
  }
  expect(await setEnabled(false)).toEqual([
    'Runtime "local": It has been disabled. Enable it again.',
    'Evaluation provider "basic": It has been disabled. Enable it again.',
  ]);
  expect(await setEnabled(true)).toEqual([]);
});

test("a secret that has gone is a problem, and the study does not start", async () => {
  vi.stubEnv("ASSAY_SECRET_PLAN", "sk-plan-test");
  const study = await draftStudy(assay, { fake, runtime: { secretRef: "env://ASSAY_SECRET_PLAN" } });
  expect((await planOf(study)).problems).toEqual([]);
  vi.unstubAllEnvs();
  expect((await planOf(study)).problems).toEqual([expect.stringContaining("Set ASSAY_SECRET_PLAN")]);
  await expect(assay.mutate("startStudy", { id: study.id }, "study { id }")).rejects.toThrow("Set ASSAY_SECRET_PLAN");
  expect(await assay.node(study.id, "Study", "status")).toEqual({ status: "DRAFT" });
});

test("what one dataset version lacks is not held against another", async () => {
  const faulty = await draftStudy(assay, { examples: [{ input: { query: "q" } }] });
  expect((await planOf(faulty)).problems).toHaveLength(2);
  const { promptVersionId } = faulty.candidates[0].input;
  expect(await problemsOf({ candidates: [{ promptVersionId }] })).toEqual([]);
});

test.for([
  [{ name: "tone" }, [expect.stringMatching(/^Metric "tone": .*Give it a direction/)]],
  [{ name: "tone", direction: "UNKNOWN" }, []],
  [{ name: "tone", direction: "LOWER_IS_BETTER" }, []],
  [{ name: "mrr" }, []],
])("only a direction that is neither given nor implied is a problem: %j", async ([metric, problems]) => {
  const service = { type: "HTTP", baseUrl: fake.evaluatorUrl, metrics: [{ name: "accuracy" }, metric] };
  expect(await problemsOf({ evaluators: [service], candidates: [{}, {}] })).toEqual(problems);
});

test("planStudy stores nothing, and fills in each prompt that the first example can fill", async () => {
  const prompts = { good: "Q: {{question}} \\{{literal}}", bad: "{{missing}}" };
  const spec = { ...SAMPLE_SPEC, prompts, models: ["mock/echo", { name: "twin", model: "mock/echo" }] };
  const before = await countRows(assay);
  const fields = "runPlan { modelInvocationCount problems renderedPrompts { candidateNames messages { content } } }";
  const planned = (given) =>
    assay.query(`mutation ($given: JSON!) { planStudy(input: { spec: $given }) { ${fields} } }`, { given });
  expect((await planned(spec)).planStudy.runPlan).toEqual({
    modelInvocationCount: 4,
    problems: [expect.stringContaining("{{missing}} has no value")],
    renderedPrompts: [{ candidateNames: ["good / echo", "good / twin"], messages: [{ content: "Q: q {{literal}}" }] }],
  });
  await planned(SAMPLE_SPEC);
  expect(await countRows(assay)).toEqual(before);
});
