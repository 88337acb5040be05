import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readStudyFile } from "../../src/sdk/study-file/read.ts";
import { folderWith } from "../support/cli.ts";

const ROOT = join(import.meta.dirname, "../..");
const USUAL = {
  dataset: "dataset: data.csv",
  prompts: 'prompts:\n  plain: "{{question}}"',
  models: "models: [mock/echo]",
  metrics: "metrics: [contains]",
};

/** Lines 1 to 5 are the usual ones, unless `parts` replaces them. */
async function read(parts = {}, files = {}) {
  const text = Object.values({ ...USUAL, ...parts }).join("\n");
  const folder = await folderWith({ "study.yaml": text, "data.csv": "question,answer\n", ...files });
  return readStudyFile(join(folder, "study.yaml"));
}

test("the short form gives every prompt with every model, and each metric its evaluator", async () => {
  const file = await read(
    {
      prompts: 'prompts:\n  current: prompts/current.txt\n  concise: "Briefly.\\n\\n{{question}}"',
      models: 'models: [openai/gpt-4.1-mini, { name: local, model: meta/llama, baseUrl: "http://127.0.0.1:11434/v1" }]',
      metrics: "judge: anthropic/judge\nmetrics: [token_f1, correctness, groundedness, contains]",
    },
    { "prompts/current.txt": "Answer {{question}}\n" },
  );
  expect(file).toMatchObject({ name: "study", spec: { dataset: { file: "data.csv" } } });
  expect(file.candidates.map(({ name }) => name)).toEqual([
    "current / gpt-4.1-mini",
    "current / local",
    "concise / gpt-4.1-mini",
    "concise / local",
  ]);
  expect(file.candidates[0]).toMatchObject({
    prompt: { messages: [{ role: "USER", content: "Answer {{question}}" }] },
    model: { provider: "OPENAI", model: "gpt-4.1-mini", secretRef: "env://OPENAI_API_KEY" },
  });
  expect(file.candidates[1].model).toMatchObject({
    provider: "OPENAI_COMPATIBLE",
    model: "meta/llama",
    secretRef: null,
  });
  expect(file.evaluators).toMatchObject([
    { type: "BUILTIN", metrics: [{ name: "token_f1" }, { name: "contains" }] },
    { type: "LLM_JUDGE", provider: "ANTHROPIC", metrics: [{ name: "correctness" }, { name: "groundedness" }] },
  ]);
});

test("a candidate's parameters replace its model's one by one, and large integers survive", async () => {
  const { candidates } = await read({
    models: "models: [{ model: openai/m, temperature: 1, maxTokens: 9, extra: { seed: 9007199254740993 } }]",
    candidates: "candidates: [{ name: warm }, { name: cold, temperature: 0 }]",
  });
  expect(candidates.map(({ parameters }) => JSON.stringify(parameters))).toEqual([
    '{"temperature":1,"maxTokens":9,"extra":{"seed":9007199254740993}}',
    '{"temperature":0,"maxTokens":9,"extra":{"seed":9007199254740993}}',
  ]);
});

test.for([
  ["UTF-8", Buffer.from("Café?\n{{question}}")],
  ["UTF-8 with a byte-order mark and CRLF", Buffer.from("\uFEFFCafé?\r\n{{question}}\r\n")],
  ["UTF-16", Buffer.from("\uFEFFCafé?\r\n{{question}}\r\n", "utf16le")],
])("a prompt file saved as %s gives the same prompt", async ([, bytes]) => {
  const { candidates } = await read({ prompts: "prompts: { a: [{ role: system, file: a.txt }] }" }, { "a.txt": bytes });
  expect(candidates[0].prompt.messages).toEqual([{ role: "SYSTEM", content: "Café?\n{{question}}" }]);
});

test("names stay as they were typed, and ordinary escapes, spaces and CR line ends are read", async () => {
  const { candidates } = await read({
    prompts: 'prompts:\r  1.10: "a\\n\\ttext \\\\boxed"\r  1.1: |\r    Question\u00A0: b\r  2.0: c',
    more: "candidates: [{ prompt: 1.10, name: 1.0 }, { prompt: 1.1 }, { prompt: 2.0 }]",
  });
  expect(candidates.map(({ name, prompt }) => [name, prompt.messages[0].content])).toEqual([
    ["1.0", "a\n\ttext \\boxed"],
    ["1.1", "Question\u00A0: b\n"],
    ["2.0", "c"],
  ]);
});

test.for([
  [{ dataset: "dataset: date.csv" }, /:1: dataset: There is no file .*date.csv/],
  [{ dataset: "# none" }, ":1: dataset: Missing."],
  [{ prompts: "prompts:\n  a: prompts/typo.txt" }, /:3: prompts.a: There is no file .*typo.txt/],
  [
    { prompts: "prompts:\n  v1: x\n  v1.2:\n    - { role: user, file: no.txt }" },
    ":5: prompts.v1.2[0]: There is no file",
  ],
  [{ prompts: "prompts:\n  a: {{question}}" }, ":3: Put text that starts with {{ in quotes."],
  [{ prompts: "prompts:\n  a: {{context}} {{question}}" }, /:3: .*in quotes/],
  [{ prompts: "prompts:\n  a: Question: {{question}}" }, /:3: .*in quotes/],
  [{ prompts: "prompts:\n  a: Ticket #{{id}}: {{question}}" }, /:3: .*in quotes/],
  [{ prompts: "prompts:\n  a: *{{question}}*" }, /:3: .*in quotes/],
  ...["boxed{}", "bno", "frac12", "text{a}", "times", "neq", "right)", "sqrt"].map((command) => [
    { prompts: `prompts:\n  a: "Use\n    \\${command}"` },
    /:4: .*Double the backslash/,
  ]),
  [{ models: "models:\u00A0[mock/echo]" }, ":4: This line has a no-break"],
  [{ models: "models\u00A0: [mock/echo]" }, ":4: This line has a no-break"],
  [{ prompts: "prompts:\n\u00A0\u00A0a: x" }, ":3: This line has a no-break"],
  [{ prompts: "prompts:\n\ta: x" }, /:3: .*Indent with spaces/],
  [{ prompts: "prompts:\n  a: x\n  a: y" }, /:4: .*Rename or remove/],
  [
    { prompts: "prompts:\n  a:\n    - { role: robot, content: x }" },
    ":4: prompts.a[0].role: Give one of: system, developer, user",
  ],
  [{ models: "models: [gpt-4.1]" }, ':4: models[0]: "gpt-4.1" names no provider. Start it with openai/'],
  [{ models: "models: mock/echo" }, ":4: models: Give a list"],
  [{ models: "models:\n  - mock/echo\n  - mock/echo" }, ':6: models[1]: "echo" is named twice'],
  [{ models: "models:\n  - model: m\n    base_url: x" }, ':6: models[0].base_url: Unknown key. Write "baseUrl".'],
  [
    { models: "models:\n  - model: m\n    apiKey: sk-123" },
    /:6: models\[0\].apiKey: Unknown key(?!.*sk-123).*secretRef/,
  ],
  [{ models: "models:\n  - model: 4.10" }, ":5: models[0].model: Give text (in quotes"],
  [{ metrics: "metrics: [exact]" }, ':5: metrics[0]: There is no scorer "exact". Give one of: final_answer'],
  [{ metrics: "metrics: [correctness]" }, ":5: metrics[0]: correctness needs a judge."],
  [{ metrics: "metrics:\n  - name: regex\n    options: { patern: a }" }, /:7: metrics\[0\].options: .*pattern/],
  [{ more: "candidates: [{ prompt: plane }]" }, ":6: candidates[0].prompt: Give one of: plain."],
  [{ more: "max_cost_usd: 1" }, ':6: max_cost_usd: Unknown key. Write "maxCostUsd".'],
  [{ more: "maxCostUsd:" }, ":6: maxCostUsd: Give a number."],
  [{ more: "repetitions: 101" }, ":6: repetitions: Give at most 100."],
  [{ more: "earlyStopping: { alpha: 5 }" }, ":6: earlyStopping.alpha: Give a chance above 0 and at most 0.5"],
])("%j gets its line and the fix", async ([parts, message]: any) => {
  await expect(read(parts)).rejects.toThrow(message);
});

test("the example and every whole study in the docs are valid, by the reader and by the JSON Schema", async () => {
  const isValid = new Ajv().compile(JSON.parse(await readFile(join(ROOT, "study.schema.json"), "utf8")));
  const pages = await Promise.all(
    ["docs/study-file.md", "README.md"].map((page) => readFile(join(ROOT, page), "utf8")),
  );
  const studies = [...pages.join("\n").matchAll(/```yaml\n(name:.*?)```/gs)].map(([, yaml]) => yaml);
  expect(studies.length).toBeGreaterThan(1);
  for (const yaml of studies) {
    const files = { "study.yaml": yaml, "support.csv": "", "prompts/current.txt": "x", "prompts/system.txt": "x" };
    expect((await read({}, files)).candidates.length).toBeGreaterThan(1);
    expect(isValid(parse(yaml))).toBe(true);
  }
  expect(isValid(parse(await readFile(join(ROOT, "examples/support/study.yaml"), "utf8")))).toBe(true);
  expect(isValid({ ...parse(studies[0]), model: "mock/echo" })).toBe(false);
});
