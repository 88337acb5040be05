import { expect, test } from "vitest";
import { assayForFile, startAssay } from "../support/assay.ts";
import { startFakeProvider } from "../support/fake-provider.ts";
import { draftStudy, newEvaluator } from "../support/studies.ts";
import { visit } from "./user.ts";

const assay = await assayForFile({ worker: false });

test("a rubric is readable, and is corrected in a copy that is tried on one example first", async () => {
  await using fake = await startFakeProvider(({ messages }) =>
    JSON.stringify(messages[0].content.includes("Be polite") ? { reason: "It says please.", score: 1 } : { score: 0 }),
  );
  await draftStudy(assay, { examples: 1 });
  const pricing = { inputUsdPerMillion: 3, outputUsdPerMillion: 15 };
  const judge = { type: "LLM_JUDGE", provider: "OPENAI_COMPATIBLE", baseUrl: fake.url, model: "judge", pricing };
  const options = { criteria: 'Be "brief".\nBe plite.', temperature: 0.5, showReference: false };
  await newEvaluator(assay, { ...judge, name: "Tone", metrics: [{ name: "tone", scorer: "rubric", options }] });

  const user = await visit(assay, "/evaluation-providers");
  await user.open("tone");
  expect(await user.dialog.innerText()).toMatch(/Input \$3\.00, Output \$15\.00.*Be "brief"\.\nBe plite\./s);
  await user.submit("Close");

  await user.click("Duplicate", user.row("Evaluation providers", "Tone"));
  await user.dialog.waitFor();
  expect(await (await user.field("criteria")).inputValue()).toBe(options.criteria);
  await user.fill({ Name: "Tone 2", criteria: "Be polite." });
  await user.dialog.getByText("Try it on one example").click();
  await user.choose("Take the first example of", (await user.optionsOf("Take the first example of"))[0]);
  await expect.poll(async () => (await user.field("Example's input")).inputValue()).toContain("question");
  await user.fill({ "Reply to score": "Please." });
  await user.click("Score this reply");
  await user.expectText(/1\.000.*It says please\./s);
  await user.expectAccessible();
  await user.fill({ criteria: "Be polite!" });
  expect(await user.dialog.getByText("It says please.").count()).toBe(0);
  await user.submit("Create");

  const { evaluationProviders } = await assay.query(`{ evaluationProviders(first: 2) { edges { node {
    name runtime { id } pricing { inputUsdPerMillion outputUsdPerMillion } metrics { name scorer options }
  } } } }`);
  const [copy, original] = evaluationProviders.edges.map(({ node }) => node);
  expect(original).toMatchObject({ name: "Tone", pricing, metrics: [{ options }] });
  expect(copy).toEqual({
    ...original,
    name: "Tone 2",
    metrics: [{ name: "tone", scorer: "rubric", options: { ...options, criteria: "Be polite!" } }],
  });
});

test("a model's untouched prices follow its id, and saving it unchanged says so", async () => {
  const PRICES = "pricing { inputUsdPerMillion outputUsdPerMillion cachedInputUsdPerMillion }";
  const user = await visit(assay, "/models");
  await user.open("Register model");
  await user.fill({ Name: "Small", "Model id": "gpt-4.1" });
  await expect.poll(async () => (await user.field("Output")).inputValue()).not.toBe("");
  await user.fill({ Input: 7, "Model id": "gpt-4.1-nano" });
  await user.submit("Create");
  const { modelDefaults, models } = await assay.query(`{
    modelDefaults(provider: OPENAI, providerModelId: "gpt-4.1-nano") { ${PRICES} }
    models(name: "Small") { edges { node { latestVersion { ${PRICES} } } } }
  }`);
  expect(models.edges[0].node.latestVersion.pricing).toEqual({ ...modelDefaults.pricing, inputUsdPerMillion: 7 });

  await user.open("New version");
  await user.submit("Create");
  await user.expectText("This is the same as version 1, which is now the current one");
});

test("a double click removes one candidate, and Undo brings it back whole", async () => {
  const first = { name: "first", parameters: { maxTokens: 7 }, metadata: { branch: "main" } };
  const { id } = await draftStudy(assay, { candidates: [first, { name: "second" }] });
  await assay.mutate("selectStudyExamples", { studyId: id, selection: { limit: 1 } }, "study { id }");
  const read = () =>
    assay.node(id, "Study", "selection { limit } candidates { name metadata parameters { maxTokens } }");
  const user = await visit(assay, `/studies/${id}/candidates`);
  const remove = user.page.getByRole("button", { name: "Remove" }).first();

  // The second click comes once the next row has moved up under the pointer.
  await remove.click();
  await expect.poll(() => user.cells("Candidates")).toHaveLength(1);
  await remove.hover();
  await user.page.mouse.down({ clickCount: 2 });
  await user.page.mouse.up({ clickCount: 2 });
  await user.click("Undo");
  await expect.poll(async () => (await read()).candidates).toMatchObject([{ name: "second" }, first]);

  for (const left of [1, 0]) {
    await remove.click();
    await expect.poll(() => user.cells("Candidates")).toHaveLength(left);
  }
  await user.click("Undo", user.page.getByRole("alert").filter({ hasText: "first was removed" }).last());
  await expect.poll(read).toMatchObject({ selection: { limit: 1 }, candidates: [first] });
});

test("the first steps tick only what a study can use, and offer to activate a draft", async () => {
  await using empty = await startAssay({ worker: false });
  await empty.mutate(
    "createPromptVersion",
    { name: "P", messages: [{ role: "USER", content: "Hi" }] },
    "version { id }",
  );
  const user = await visit(empty, "/studies", { tolerated: /WebSocket|ERR_CONNECTION|status of 503/ });
  const ticks = user.page.getByRole("img", { name: "Done" });
  await user.expectText("P v1 is a draft");
  expect(await ticks.count()).toBe(0);
  await user.click("Activate");
  await expect.poll(() => ticks.count()).toBe(1);
});
