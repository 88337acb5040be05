import { expect, test } from "vitest";
import { keyOf } from "../../../src/base/ids.ts";
import { readExperiments } from "../../../src/core/experiments/read-experiments.ts";
import { compareConfigurations } from "../../../src/core/studies/configuration.ts";
import { assayForFile } from "../../support/assay.ts";
import { startFakeProvider } from "../../support/fake-provider.ts";
import { execute } from "../../support/postgres.ts";
import { agreeable, callsTo, ended, runsOf, start } from "../../support/running.ts";
import { SAMPLE_SPEC } from "../../support/specs.ts";

const assay = await assayForFile();
const messages = [{ role: "user", content: "{{question}}" }];

function apply(fake, { examples, prompt, extra, ...rest }: any) {
  const dataset = { name: "Tools", examples: examples.map((input) => ({ input, output: { answer: "q" } })) };
  const models = [{ model: "m", baseUrl: fake.url, extra }];
  const spec = { ...SAMPLE_SPEC, dataset, prompts: { agent: prompt }, models, ...rest };
  return assay.mutate("applyStudy", { spec }, "study { id runPlan { problems } }");
}

async function run(fake, spec) {
  const study = await apply(fake, spec);
  await start(assay, study, { reuseOutputs: true });
  return ended(assay, study);
}

test("tools and extra come from the example, and other tools are never answered from reuse", async () => {
  await using fake = await startFakeProvider();
  const prompt = { messages, tools: "{{tools}}" };
  for (const name of ["a", "a", "b"]) {
    await run(fake, { examples: [{ question: "q", tools: [{ name }], seed: 7 }], prompt, extra: { seed: "{{seed}}" } });
  }
  expect(fake.requests.map(({ body }) => [body.tools[0].function.name, body.seed])).toEqual([
    ["a", 7],
    ["b", 7],
  ]);
});

test("a changed tool shows in the configuration's diff", async () => {
  await using fake = await startFakeProvider();
  const ids = [];
  for (const name of ["before", "after"]) {
    const { experiments } = await run(fake, { examples: [{ question: "q" }], prompt: { messages, tools: [{ name }] } });
    ids.push(keyOf("Experiment", experiments[0].id));
  }
  const [baseline, comparison] = await readExperiments(assay.ctx, ids);
  const [prompt] = await compareConfigurations(assay.ctx, [baseline, comparison]);
  expect(prompt.diff).toMatch(/- +"name": "before"\n\+ +"name": "after"/);
});

test.each([
  [{ prompt: { messages, tools: "{{tools}}" } }, /\{\{tools\}\} has no value/],
  [{ prompt: { messages, tools: "{{question}}" } }, /The tools are not a list/],
  [{ prompt: messages, extra: { user: "{{output.answer}}" } }, /names the reference answer/],
  [{ prompt: { messages, tools: [{ name: "a" }] }, extra: { tools: [] } }, /and so has extra/],
  [{ prompt: messages, examples: [{ question: "data:image/svg+xml;base64,AAAA" }] }, /Give a PNG/],
])("%j is a plan problem", async (spec, problem) => {
  await using fake = await startFakeProvider();
  const { runPlan } = await apply(fake, { examples: [{ question: "q" }], ...spec });
  expect(runPlan.problems).toEqual([expect.stringMatching(problem)]);
});

const HISTORY = [{ role: "history", content: "chat" }];
const shown = (detail, url = "data:image/png;base64,AAAA") => ({
  chat: [{ role: "user", content: [{ type: "image_url", image_url: { url, detail } }] }],
});

test("another image, or another detail, is never answered from reuse", async () => {
  await using fake = await startFakeProvider();
  for (const input of [shown("low"), shown("low"), shown("high"), shown("high", "data:image/png;base64,BBBB")]) {
    await run(fake, { examples: [input], prompt: HISTORY });
  }
  expect(fake.requests.map(({ body }) => body.messages[0].content[0].image_url)).toEqual([
    { url: "data:image/png;base64,AAAA", detail: "low" },
    { url: "data:image/png;base64,AAAA", detail: "high" },
    { url: "data:image/png;base64,BBBB", detail: "high" },
  ]);
});

test("what one provider cannot be sent is a plan problem of its candidate, and a shared fault is told once", async () => {
  await using fake = await startFakeProvider();
  const late = { chat: ["user", "system"].map((role) => ({ role, content: "q" })) };
  const models = ["openai", "anthropic", "google"].map((name) => ({
    name,
    provider: name,
    model: "m",
    baseUrl: fake.url,
  }));
  const { runPlan } = await apply(fake, { examples: [shown("auto"), shown("low"), late, {}], prompt: HISTORY, models });
  expect(runPlan.problems).toEqual([
    expect.stringMatching(/openai.*anthropic.*google.*\{\{chat\}\} has no value/),
    expect.stringMatching(/of "[^"]*anthropic": .*first in example 2\. Anthropic takes no detail/),
    expect.stringMatching(/of "[^"]*google": .*first in example 2\. Gemini takes no detail/),
    expect.stringMatching(/of "[^"]*google": .*first in example 3\. Gemini takes system messages only at the start/),
  ]);
});

test("an image reaches the model and the judge as an image", async () => {
  await using fake = await startFakeProvider(agreeable);
  const url = "data:image/png;base64,AAAA";
  const judge = { model: "judge", baseUrl: fake.url };
  await run(fake, {
    examples: [{ question: "q", photo: url }],
    prompt: "{{photo}}{{question}}",
    judge,
    metrics: ["correctness"],
  });
  for (const model of ["m", "judge"]) {
    const [{ body, prompt }] = callsTo(fake, model);
    expect(body.messages.at(-1).content).toContainEqual({ type: "image_url", image_url: { url } });
    expect(prompt).not.toContain("base64");
  }
});

test("a run of the first release shows what that sent, though it would be refused now", async () => {
  await using fake = await startFakeProvider();
  const prompt = [{ role: "history", content: "chat" }, ...messages];
  const { experiments } = await run(fake, { prompt, examples: [{ question: "old", chat: [] }] });
  const [{ id, example }] = await runsOf(assay, experiments[0]);
  const [drawing, turn] = ["data:image/svg+xml;base64,AAAA", { role: "assistant", content: "Let me see." }];
  for (const input of [
    { question: drawing, chat: [turn] },
    { question: "q", chat: [{ ...turn, tool_calls: [{ name: "weather", arguments: {} }] }] },
  ]) {
    const values = [JSON.stringify(input), keyOf("DatasetExample", example.id)];
    await execute(assay.databaseUrl, "update example set input = $1 where id = $2", values);
    expect((await assay.node(id, "ExperimentRun", "messages { role content }")).messages).toEqual([
      { role: "ASSISTANT", content: turn.content },
      { role: "USER", content: input.question },
    ]);
  }
});
