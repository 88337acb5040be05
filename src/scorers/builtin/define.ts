import { z } from "zod";
import type { Json, JsonObject } from "../../base/json.ts";
import type { ExampleContent, Verdict } from "../../base/shapes.ts";
import { readingOptions } from "../shared-options.ts";

/** A scorer that has read what it needs of one example. */
export interface PreparedScorer {
  /** What it took the reference for, such as "the number 18". Absent where it needs none. */
  reading?: string;
  score(prediction: Json): Verdict;
}

/** Reads what it needs of the example, or throws a `ScoringError`. The run plan calls only this, to check examples. */
export type ExampleScorer = (example: ExampleContent) => PreparedScorer;

/** Looks for a problem that no one example shows. The run plan adds every example, and then asks. */
export interface DatasetCheck {
  add(example: ExampleContent): void;
  problem(): string | null;
}

export interface BuiltinScorer {
  description: string;
  options: z.ZodType;
  /** Set where even a short reply can take long to score, so that it needs a thread. A schema counts as a pattern. */
  slowOn?: "user patterns" | "mathematics";
  /** Does once what all runs share, such as compiling a pattern. Throws a `ScoringError` where that fails. */
  configure(options: JsonObject): ExampleScorer;
  checkDataset?(options: JsonObject): DatasetCheck;
  /** Set where it must treat all examples alike: the message that refuses a `when`, or a variable in its options. */
  perExampleRefusal?: string;
}

export function defineScorer<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  configure: (options: z.output<z.ZodObject<Shape & typeof readingOptions>>) => ExampleScorer,
): BuiltinScorer {
  const options = z.strictObject<Shape & typeof readingOptions>({ ...shape, ...readingOptions });
  return { description, options, configure: (given) => configure(z.object(options.shape).parse(given)) };
}
