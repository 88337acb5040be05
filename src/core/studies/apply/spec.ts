/** What a study file may say, and so the spec that `applyStudy` takes. The descriptions reach editors through study.schema.json. */
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../../base/json.ts";
import {
  earlyStoppingSchema,
  startOptionsSchema,
  type EachOf,
  type StartOptions,
} from "../../../base/start-options.ts";
import { textPartSchema } from "../../../base/validate.ts";
import { METRIC_DIRECTIONS, MODEL_PROVIDERS, MESSAGE_ROLES } from "../../../base/vocabulary.ts";
import { namedImagesSchema } from "../../../formats/image-names.ts";
import { SCORERS } from "../../../scorers/catalogue.ts";

/** Refuses keys that it does not know: a misspelt `maxCostUsd` must not run without a cap. */
function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const plain = (key: string) => key.toLowerCase().replaceAll(/[-_ ]|s$/g, "");
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const meant = known.find((key) => plain(key) === plain(issue.keys[0] ?? ""));
      return meant ? `Unknown key. Write "${meant}".` : `Unknown key. The keys here are: ${known.join(", ")}.`;
    },
  });
}

function lowerCaseEnum<Value extends string>(values: readonly Value[]) {
  const spellings = values.map((value) => value.toLowerCase());
  return z
    .enum([...spellings, ...values], `Give one of: ${spellings.join(", ")}.`)
    .transform((spelling) => spelling.toUpperCase() as Value);
}

const text = textPartSchema.trim().min(1, "This cannot be blank.");
/** Any name will do for a scoring service, so editors get the known ones as suggestions. */
const scorerName = text.meta({
  examples: Object.values(SCORERS).flatMap((scorers) => scorers.map(({ name }) => name)),
});
const count = z.int32().min(1);
const object = z.custom<JsonObject>(isJsonObject, "Give a mapping of keys to values.").meta({ type: "object" });
const columns = z.union([text.transform((name) => [name]), z.array(text)]);
const range = mapping({ min: z.number(), max: z.number().optional() });

const examples = z.array(object).describe("The examples themselves, as the rows of a JSON file would give them.");

const dataset = mapping({
  file: text
    .optional()
    .describe("A CSV, TSV, TXT, JSONL, JSON, Parquet or xlsx file, gzipped or not, relative to the study file."),
  examples: examples.optional(),
  versionId: text.optional().describe("The id of a dataset version on the server."),
  name: text.optional().describe("The dataset's name; by default, the file's. Alone, it names one on the server."),
  version: count.optional().describe("With no file: which version on the server. By default, the current one."),
  id: text.optional().describe("The column that identifies an example across versions."),
  splitColumn: text.optional().describe("The column that names each row's split, or holds a JSON list of them."),
  split: columns.optional().describe("Run only the examples of this split, or of any of these."),
  filter: text.optional().describe('Run only the examples that match, such as metadata["lang"] == "de".'),
  limit: count
    .optional()
    .describe("Run a sample of this size. It is the same each time, and a larger one contains it."),
  input: columns.optional().describe("The columns that prompts may use."),
  output: columns.optional().describe("The columns that hold the reference answer."),
  metadata: columns.optional().describe("The columns kept for filters and breakdowns."),
  columns: columns.optional().describe("The names of the file's columns, where it has no header."),
  header: z
    .boolean()
    .optional()
    .describe("Set it where the file's first row is its header, though it reads like data."),
  images: namedImagesSchema
    .optional()
    .describe(
      "Data URLs or references, by the texts that stand for them in inputs. `assay run` adds the files beside the dataset.",
    ),
  rows: text.optional().describe("Where a JSON file has its rows, as a dotted path."),
  sheet: z.string().optional().describe("The name of the workbook's sheet. By default, the first that holds a table."),
})
  .refine(({ file, examples, version }) => !version || !(file ?? examples), {
    path: ["version"],
    error: "A file or a list of examples decides its own version. Remove one of the two.",
  })
  .refine(({ file, examples, versionId, name, version, split: _split, filter: _filter, limit: _limit, ...columns }) => {
    if (file ?? examples) return !versionId && !(file && examples);
    return Object.keys(columns).length === 0 && (versionId ? !name && !version : name);
  }, "Give a file, or examples, or only a versionId, or only the name and version of a dataset on the server.");

const message = mapping({
  role: lowerCaseEnum(MESSAGE_ROLES),
  content: z.string().optional().describe("The text. For the role history, the input field that holds the turns."),
  file: text.optional().describe("A file that holds the text, in place of content."),
}).refine(({ content, file }) => (content === undefined) !== (file === undefined), "Give either content or file.");

const messages = z.array(message).min(1, "Give at least one message.");

const prompt = z.union([
  z
    .string()
    .min(1, "This cannot be blank.")
    .describe("One user message: its text, or the path of a file, whose last line break is dropped."),
  messages,
  mapping({
    messages,
    tools: z
      .union([text, z.array(object)])
      .optional()
      .describe('A list of { name, description, parameters }, or "{{tools}}" for an input field that holds one.'),
    responseSchema: z
      .union([text, object])
      .optional()
      .describe("A JSON Schema for the reply, or a variable that holds one."),
  }),
]);

const endpoint = {
  baseUrl: text.optional().describe("The address of an OpenAI-compatible server, or of the given provider."),
  secretRef: text
    .optional()
    .describe(
      "Where the server finds the key: env://ASSAY_SECRET_X or file://ASSAY_SECRET_X. " +
        "By default the provider's usual variable, or no key with a baseUrl.",
    ),
  timeoutMs: count.optional().describe("How long one call may take: 300,000 ms by default, an hour at most."),
};

const modelChoice = {
  model: text.describe("provider/model, or the bare model id where provider or baseUrl is given."),
  provider: lowerCaseEnum(MODEL_PROVIDERS)
    .optional()
    .describe("With a baseUrl, openai_compatible by default. http is your own pipeline."),
  ...endpoint,
  headers: z
    .record(
      z.string(),
      z.union([z.string(), mapping({ secretRef: text })], "Give text, in quotes if need be, or { secretRef: ... }."),
    )
    .optional()
    .describe("Sent with each request. A value is text, or a mapping with a secretRef."),
};

const parameters = {
  temperature: z.number().optional(),
  topP: z.number().optional(),
  maxTokens: count.optional(),
  extra: object.optional().describe("Added to the provider's request body, with its {{variables}} filled in."),
};

const pricing = mapping({
  inputUsdPerMillion: z.number().min(0),
  outputUsdPerMillion: z.number().min(0),
  cachedInputUsdPerMillion: z.number().min(0).optional(),
  cacheWriteUsdPerMillion: z.number().min(0).optional(),
}).describe("Prices, in place of the list prices that Assay knows.");

const ownCode = (name: string) => ({
  file: text.optional().describe(`Your own .py, .js, .mjs or .ts file, with a function ${name}(call).`),
  sha256: z
    .string()
    .regex(/^[0-9a-f]{64}$/, "Leave it out: it is worked out from the file.")
    .optional()
    .describe("Of the file. `assay run` sets it."),
});

const model = mapping({
  name: text.optional().describe("What candidates call this model. By default, its id."),
  ...modelChoice,
  model: modelChoice.model.optional(),
  ...ownCode("run"),
  maxConcurrency: count.optional().describe("The most calls in flight at once: 64 by default, or 8 with a file."),
  ...parameters,
  pricing: pricing.optional(),
  capabilities: mapping({ temperature: range.optional(), topP: range.optional(), maxTokens: range.optional() })
    .optional()
    .describe("Every parameter that the model takes. It replaces all that Assay knows of them."),
});

const judge = mapping({ ...modelChoice, pricing: pricing.optional() });

const metric = mapping({
  name: scorerName,
  scorer: scorerName.optional().describe("By default, the scorer called as the metric is."),
  options: object
    .optional()
    .describe("The scorer's own options. They may hold variables, such as {{metadata.must_say}}."),
  direction: lowerCaseEnum(METRIC_DIRECTIONS)
    .optional()
    .describe("By default the scorer's, or for your own metric what its name implies. unknown does not rank."),
  weight: z.number().min(0).optional().describe("Its share of the overall score. By default, 1."),
  when: text.optional().describe('Score only the examples that match, such as metadata["kind"] == "refund".'),
  ...endpoint,
  baseUrl: text.optional().describe("The address of your own scoring service."),
  ...ownCode("score"),
  maxConcurrency: count
    .optional()
    .describe("With a file: the most calls at once, each in a process of its own. By default, 8."),
});

const candidate = mapping({
  name: text
    .optional()
    .describe(`By default the prompt's name, the model's, or "prompt / model", by which of them vary.`),
  prompt: text.optional().describe("A key of prompts. It may be left out where there is one prompt."),
  model: text.optional().describe("The name of one of the models. It may be left out where there is one model."),
  ...parameters,
  metadata: object.optional(),
});

/** A start option with no default and no null: a `maxCostUsd:` that was left blank must not run without a cap. */
function stated<Value extends z.ZodType>(option: z.ZodPipe<z.ZodOptional<z.ZodNullable<Value>>>) {
  return option.in
    .unwrap()
    .unwrap()
    .optional()
    .describe(option.description ?? "");
}

const options = startOptionsSchema.shape;
const startOptions = {
  repetitions: stated(options.repetitions),
  maxCostUsd: stated(options.maxCostUsd),
  earlyStopping: z
    .union([z.boolean(), mapping(earlyStoppingSchema.shape)])
    .optional()
    .describe(options.earlyStopping.description ?? ""),
  reuseOutputs: stated(options.reuseOutputs),
} satisfies EachOf<StartOptions>;

/** A string stands for the long form with that one key. */
function shortOrLong<Long extends z.ZodObject>(key: keyof Long["shape"], long: Long, short = text) {
  return z.union([short.transform((value) => long.parse({ [key]: value })), long]);
}

export const specSchema = mapping({
  $schema: text.optional(),
  name: text.optional().describe("By default the file's name, or Untitled in the API."),
  objective: text.optional().describe("The question that the study answers."),
  project: text.optional().describe("A project's name. By default, the key's project, else the one named default."),
  metadata: object.optional(),
  dataset: z.union([text, dataset, examples.transform((rows) => dataset.parse({ examples: rows }))]),
  prompts: z.record(text, prompt).default({}).describe("Your own code needs none."),
  models: z.array(shortOrLong("model", model)).min(1, "Give at least one model."),
  judge: shortOrLong("model", judge).optional().describe("The model that gives the judged metrics."),
  metrics: z.array(shortOrLong("name", metric, scorerName)).min(1, "Give at least one metric."),
  candidates: z
    .array(candidate)
    .min(1)
    .optional()
    .describe("By default, every prompt with every model. A candidate's parameters replace its model's."),
  ...startOptions,
});

/** So that a misspelt path is an error, and is never sent to a model as if it were the prompt. */
export const LOOKS_LIKE_A_PATH = /^(?=[^\s{]*$).*(\/|\.\w+$)|^[^\n{]+\.(txt|md|prompt)$/;

export type Spec = z.output<typeof specSchema>;
export type DatasetEntry = z.output<typeof dataset>;
export type SpecInput = z.input<typeof specSchema>;
export type ModelEntry = z.output<typeof model>;
export type JudgeEntry = z.output<typeof judge>;
export type CandidateEntry = z.output<typeof candidate>;
