/** What the runner and the run plan ask of the scorers. None of it holds up the main thread. */
import type { ExampleContent, MetricDefinition, Verdict } from "../base/shapes.ts";
import type { EvaluatorType } from "../base/vocabulary.ts";
import { BUILTIN_SCORERS } from "./builtin/scorers.ts";
import type { Subject } from "./subject.ts";
import { hasUserPattern, isShort, runPlaced, SHORT_CHARACTERS } from "./threads/place.ts";
import type { Asker } from "./threads/queue.ts";
import { unscored } from "./verdict.ts";
import { hasVariables } from "./variables.ts";

const EXAMPLES_PER_STEP = 100;

/** `bytes` is its size as JSON. */
export type SizedExample = ExampleContent & { bytes: number };

/** Whether `scoreBuiltin` needs no thread, and so never waits for one. */
export function isQuickToScore(metric: MetricDefinition, { example, output }: Subject): boolean {
  const hasMathematics = BUILTIN_SCORERS.get(metric.scorer)?.slowOn === "mathematics";
  return (
    !hasMathematics &&
    !hasUserPattern(metric) &&
    isShort([metric.options, hasVariables(metric) ? example : example.output, output])
  );
}

export function scoreBuiltin(metric: MetricDefinition, subject: Subject, asker: Asker): Promise<Verdict> {
  return runPlaced("scoreLocally", [metric, subject], { ...asker, isQuick: isQuickToScore(metric, subject) }, unscored);
}

/** For each example, why the metric could not score it whatever the reply, or null. */
export async function findExampleProblems(
  { type, metric, isPipeline }: { type: EvaluatorType; metric: MetricDefinition; isPipeline: boolean },
  examples: SizedExample[],
  asker: Asker,
): Promise<(string | null)[]> {
  const isQuick =
    !hasUserPattern(metric) && isShort(metric.options) && examples.every(({ bytes }) => bytes <= SHORT_CHARACTERS);
  const check = (some: ExampleContent[]) =>
    runPlaced("exampleProblems", [type, metric, some, isPipeline], { ...asker, isQuick }, (problem) =>
      some.map(() => problem),
    );
  const problems: (string | null)[] = [];
  for (let at = 0; at < examples.length; at += EXAMPLES_PER_STEP) {
    problems.push(...(await check(examples.slice(at, at + EXAMPLES_PER_STEP))));
  }
  return problems;
}

/** What a built-in scorer takes this example's reference for. Undefined where it needs none, or cannot read it. */
export function readReference(metric: MetricDefinition, example: ExampleContent, asker: Asker) {
  const isQuick = !hasUserPattern(metric) && isShort([metric.options, example.output]);
  return runPlaced("referenceReading", [metric, example], { ...asker, isQuick }, () => undefined);
}
