import { AssayError } from "../base/errors.ts";
import { isJsonObject, type Json } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { formatCount } from "../base/numbers.ts";
import type { DatasetColumns, ExampleContent } from "../base/shapes.ts";

export const EXAMPLE_PARTS = ["input", "output", "metadata"] as const;
export type ExamplePart = (typeof EXAMPLE_PARTS)[number];

/** An example on its way into a dataset. */
export interface GivenExample extends ExampleContent {
  externalId: string | null;
  /** Null where nothing is said of them, so that it keeps those that it has. */
  splits: readonly string[] | null;
  /** Its file has a split column, and the cell is blank. The dataset decides whether that means none. */
  isSplitBlank?: boolean;
  /** Where a message should send the user: "Line 7", "Example 3". */
  place: string;
  /** What the images that it refers to add to its size. */
  imageBytes?: number;
  /** The stored example that it is known to be. Its content alone could not tell that from an equal one. */
  keptId?: number;
}

export type InlineExample = Partial<Omit<GivenExample, "place" | "imageBytes" | "isSplitBlank" | "keptId">>;

export function givenExample(place: string, example: InlineExample): GivenExample {
  const { externalId = null, splits = null, input = null, output, metadata } = example;
  if (input === null) throw new AssayError("BAD_INPUT", `${place} has no input. Give it one.`);
  return { place, externalId, splits, input, output: output ?? {}, metadata: metadata ?? {} };
}

/** The example itself where no part changes. */
export function mapParts<Example extends ExampleContent>(example: Example, change: (part: Json) => Json): Example {
  const [input, output, metadata] = EXAMPLE_PARTS.map((part) => change(example[part]));
  const isSame = input === example.input && output === example.output && metadata === example.metadata;
  return isSame ? example : { ...example, input, output, metadata };
}

export function tooManyColumns(place: string): AssayError {
  const limit = formatCount(LIMITS.columns);
  return new AssayError("LIMIT_EXCEEDED", `${place}: The limit is ${limit} columns. Remove some, or nest them.`);
}

/** Collects the top-level keys of each part, in order of first appearance. */
export function columnTracker() {
  const keys = { input: new Set<string>(), output: new Set<string>(), metadata: new Set<string>() };
  return {
    add(example: GivenExample): void {
      for (const part of EXAMPLE_PARTS) {
        if (isJsonObject(example[part])) for (const key of Object.keys(example[part])) keys[part].add(key);
      }
      if (keys.input.size + keys.output.size + keys.metadata.size > LIMITS.columns) throw tooManyColumns(example.place);
    },
    list: (): DatasetColumns => ({ input: [...keys.input], output: [...keys.output], metadata: [...keys.metadata] }),
  };
}
