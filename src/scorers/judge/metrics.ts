/** What each judge metric asks. A change to any wording here or in prompt.ts needs a new `JUDGE_VERSION`. */
import { z } from "zod";
import type { MetricDefinition } from "../../base/shapes.ts";
import type { EvaluatorType, MetricDirection } from "../../base/vocabulary.ts";
import { textSchema } from "../../base/validate.ts";
import { flag, pathSchema, readingOptions, referenceOption } from "../shared-options.ts";

export const JUDGE_VERSION = 2;

const PREFERENCE = "preference";

export type Part = "input" | "conversation" | "question" | "context" | "reference" | "answer" | "first" | "second";

export interface JudgeMetric {
  description: string;
  direction: MetricDirection;
  /** Shown to the judge, in this order. Each must be found. */
  parts: Part[];
  /** Shown too where the example has them. An option that names one makes it required. */
  optionalParts: Part[];
  task: string;
  /** The labels, in even steps from the one that means 0 to the one that means 1. */
  labels: string[];
  /** Whether the judge is asked for a label rather than for a score. Either is understood in its reply. */
  isYesOrNo?: true;
  /** Whether it picks between two answers. Only a label is then understood, since a score would not say whose it is. */
  isPairwise?: true;
}

export const JUDGE_METRICS = new Map<string, JudgeMetric>([
  [
    "answer_relevance",
    {
      description: "How directly and fully the answer addresses the question, whether or not it is true.",
      direction: "HIGHER_IS_BETTER",
      parts: ["question", "answer"],
      optionalParts: [],
      task:
        "Rate how well the answer addresses the question. Do not check whether it is true, and give no credit for length. " +
        "Score 1 if it responds to all that was asked and stays on the point, 0.5 if it covers about half or buries " +
        "the response in other matter, and 0 if it is empty, evasive or about something else.",
      labels: ["irrelevant", "relevant"],
    },
  ],
  [
    "context_relevance",
    {
      description: "How useful the context is for answering the question. It rates retrieval, not the answer.",
      direction: "HIGHER_IS_BETTER",
      parts: ["question", "context"],
      optionalParts: [],
      task:
        "Rate how useful the context is for answering the question. Score 1 if it holds all that an answer needs, " +
        "0.5 if it holds about half, and 0 if it is empty or none of it helps. Sharing a topic is not helping.",
      labels: ["irrelevant", "relevant"],
    },
  ],
  [
    "groundedness",
    {
      description: "The share of the answer's claims that the context supports.",
      direction: "HIGHER_IS_BETTER",
      parts: ["context", "answer"],
      optionalParts: ["question"],
      task:
        "Take each factual claim in the answer, and check whether the context states it or plainly implies it. " +
        "What you know from elsewhere is no support. The score is the share of claims that are supported. " +
        "An answer that claims nothing, such as saying that it does not know, scores 1.",
      labels: ["ungrounded", "grounded"],
    },
  ],
  [
    "hallucination",
    {
      description: "How far the answer contradicts the context or invents what it does not say. Lower is better.",
      direction: "LOWER_IS_BETTER",
      parts: ["context", "answer"],
      optionalParts: ["question"],
      task:
        "Look for statements in the answer that contradict the context, or that give as fact something the context " +
        "does not say. A HIGH score is BAD here. Score 0 if there are none, 0.5 if only side details are invented, " +
        "and 1 if the main point is invented or contradicted. Leaving something out is not inventing.",
      labels: ["factual", "hallucinated"],
    },
  ],
  [
    "correctness",
    {
      description: "Whether the answer agrees in substance with the reference.",
      direction: "HIGHER_IS_BETTER",
      parts: ["question", "reference", "answer"],
      optionalParts: [],
      task:
        "Decide whether the answer to the question agrees with the reference, which you must take as true. " +
        "Wording, format and extra detail do not matter. The answer is incorrect if it contradicts the reference, " +
        "omits something essential, or offers several possibilities without choosing one.",
      labels: ["incorrect", "correct"],
      isYesOrNo: true,
    },
  ],
  [
    "rubric",
    {
      description: "How well the answer meets your own criteria.",
      direction: "HIGHER_IS_BETTER",
      parts: ["input", "answer"],
      optionalParts: ["reference"],
      task:
        "Rate the answer by the criteria below, and by nothing else. Score 1 if it meets them fully, 0 if it does " +
        "not meet them at all, and in between where it meets them in part.",
      labels: ["fail", "pass"],
    },
  ],
  [
    PREFERENCE,
    {
      description: "How often the answer is preferred to that of the candidate options.baseline, which scores 0.5.",
      direction: "HIGHER_IS_BETTER",
      parts: ["input", "first", "second"],
      optionalParts: ["reference"],
      task:
        "Two answers to the same input follow. Decide which is better: by the criteria below if there are any, and " +
        "otherwise by which does what the input asks more correctly and more fully. Give no credit for length, " +
        "confidence or coming first. Say tie only where neither is better.",
      labels: ["second", "tie", "first"],
      isPairwise: true,
    },
  ],
]);

/** The name of the candidate that a metric compares with. Null for a metric that scores an output alone. */
export function baselineNameOf({ type }: { type: EvaluatorType }, { scorer, options }: MetricDefinition) {
  const { baseline } = options;
  return type === "LLM_JUDGE" && scorer === PREFERENCE && typeof baseline === "string" ? baseline : null;
}

const OPTIONS = {
  question: pathSchema.describe(
    "Path to the question in the example's input, or output.PATH in the reply. " +
      "By default the field question, query, user_input, input, prompt or q, else the input's only field.",
  ),
  context: pathSchema.describe(
    "Path to the context in the example's input, or output.PATH in the reply. " +
      "By default the field context(s), retrieved_context(s), documents or passage(s).",
  ),
  ...referenceOption,
  ...readingOptions,
  temperature: z.number().min(0).max(2).optional().describe("The judge's temperature. Not sent unless set."),
  maxTokens: z.int32().positive().optional().describe("The judge's token limit. Setting it makes a budget exact."),
};
const criteria = textSchema.trim().min(1).max(20_000).describe("What a good answer does, in your own words.");

const baseline = textSchema.min(1).describe("The name of the candidate that the others are compared with.");

const showReference = flag(true, "Show the judge the example's reference, where it has one.");

export type JudgeOptions = z.output<z.ZodObject<typeof OPTIONS>> & { criteria?: string; showReference?: boolean };

/** Only the options that the metric reads, so that none is accepted and then ignored. */
export function judgeOptionsSchema(name: string, { parts, optionalParts }: JudgeMetric): z.ZodType {
  if (name === "rubric") return z.strictObject({ criteria, showReference, ...OPTIONS });
  if (name === PREFERENCE) {
    const { question: _question, context: _context, ...read } = OPTIONS;
    return z.strictObject({ baseline, criteria: criteria.optional(), showReference, ...read });
  }
  const shown = [...parts, ...optionalParts];
  const unused: string[] = (["context", "reference"] as const).filter((part) => !shown.includes(part));
  return z.strictObject(Object.fromEntries(Object.entries(OPTIONS).filter(([option]) => !unused.includes(option))));
}
