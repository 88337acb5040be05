import { createRequire } from "node:module";
import type { Ajv, Options } from "ajv";
import { isJsonObject, toText, type Json, type JsonObject } from "../../base/json.ts";
import { objectPartSchema } from "../../base/validate.ts";
import { asJson } from "../json-in-text.ts";
import { compilePattern } from "../pattern.ts";
import { ScoringError } from "../subject.ts";
import { scored } from "../verdict.ts";
import { defineScorer } from "./define.ts";

const NOT_JSON = scored(0, { explanation: "The reply is not JSON." });

function readPrediction(
  prediction: Json,
  { output, extract }: { output?: string; extract?: string },
): Json | undefined {
  // What `output` picked out of a reply has been read as JSON already, even where it is a string.
  if (output !== undefined && extract === undefined) return prediction;
  // The object around a model's tool calls is ours, and no JSON that the model wrote.
  const isToolCall = isJsonObject(prediction) && Object.keys(prediction).sort().join() === "text,tool_calls";
  return asJson(isToolCall ? (prediction["text"] ?? "") : prediction);
}

export const jsonValid = defineScorer(
  "1 if the reply is JSON and nothing else. A code fence around it scores 0.",
  {},
  (options) => () => ({
    score: (prediction) => (readPrediction(prediction, options) === undefined ? NOT_JSON : scored(1)),
  }),
);

// Ajv is slow to load and seldom used, and scoring is synchronous.
const require = createRequire(import.meta.url);

function linearRegExp(pattern: string) {
  const compiled = compilePattern(pattern);
  // Ajv tells patterns apart by their toString.
  return { test: (text: string) => compiled.test(text), toString: () => pattern };
}

const AJV_OPTIONS: Options = {
  strictTypes: false,
  strictTuples: false,
  allowMatchingProperties: true,
  ownProperties: true,
  multipleOfPrecision: 9,
  logger: false,
  code: { regExp: Object.assign(linearRegExp, { code: "re2js" }) },
};

function createValidator({ $schema = "" }: JsonObject): Ajv {
  const Validator: typeof Ajv = require(toText($schema).includes("draft-07") ? "ajv" : "ajv/dist/2020.js");
  const addFormats: (ajv: Ajv) => Ajv = require("ajv-formats");
  return addFormats(new Validator(AJV_OPTIONS));
}

/** Ajv knows only plain numbers. */
const toPlain = (value: Json) => JSON.parse(JSON.stringify(value));

/** Gives a function that says what is wrong with a value, or null. */
function compileSchema(ajv: Ajv, schema: JsonObject): (value: Json) => string | null {
  try {
    const validate = ajv.compile({ ...toPlain(schema), $async: false });
    // A schema that refers to itself in a circle overflows the stack here, and so is refused when it is saved.
    validate({});
    return (value) => (validate(toPlain(value)) ? null : ajv.errorsText(validate.errors, { dataVar: "reply" }));
  } catch (error) {
    if (error instanceof RangeError)
      throw new ScoringError("The schema never ends: it refers to itself in a circle. Simplify it.");
    throw new ScoringError(`This is not a JSON Schema of draft 2020-12 or 07: ${(error as Error).message}`);
  }
}

export const jsonSchemaMatch = defineScorer(
  "1 if the reply is JSON that satisfies the schema.",
  { schema: objectPartSchema.meta({ type: "object", description: "A JSON Schema, draft 2020-12 or 07." }) },
  ({ schema, ...options }) => {
    const faultOf = compileSchema(createValidator(schema), schema);
    return () => ({
      score(prediction) {
        const value = readPrediction(prediction, options);
        if (value === undefined) return NOT_JSON;
        const explanation = faultOf(value);
        return explanation === null ? scored(1) : scored(0, { explanation });
      },
    });
  },
);
