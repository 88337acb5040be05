/** A judge's choice between a candidate's output and the baseline's, asked in both orders since judges favour a place. */
import { isDeepStrictEqual } from "node:util";
import type { Json } from "../../base/json.ts";
import type { MetricDefinition, Verdict } from "../../base/shapes.ts";
import { judgeQuestion, readForCall, type Enquiry } from "../enquiry.ts";
import type { Evaluator } from "../evaluator.ts";
import { orElse, unanswered } from "../local.ts";
import { predictionOf } from "../reading.ts";
import type { Subject } from "../subject.ts";
import { scored, unscored, withExtracted } from "../verdict.ts";
import { judgeCall } from "./judge.ts";

/** The labels that other code looks for. */
export const FORFEIT = "baseline's call failed";
export const ORDERS_DISAGREE = "orders disagree";

export const OWN_RUN = scored(0.5, { label: "baseline" });
const EQUAL = scored(0.5, { label: "equal outputs" });

/** Each verdict's score is the first answer's. */
function combine(asFirst: Verdict, asSecond: Verdict): Verdict {
  if (asFirst.score === null) return asFirst;
  if (asSecond.score === null) return asSecond;
  const score = (asFirst.score + 1 - asSecond.score) / 2;
  const agreed = ["loss", "tie", "win"][score * 2];
  return scored(score, {
    label: asFirst.score === 1 - asSecond.score ? agreed : ORDERS_DISAGREE,
    explanation: `Shown first: ${asFirst.explanation ?? asFirst.label}\nShown second: ${asSecond.explanation ?? asSecond.label}`,
  });
}

/** The verdict where no judge is needed, and else the two calls to make. */
export async function compareWithBaseline(
  evaluator: Evaluator,
  given: MetricDefinition,
  { example, output }: Subject,
  baseline: { output: Json; error: string | null },
): Promise<Verdict | Enquiry> {
  if (baseline.error === null && isDeepStrictEqual(output, baseline.output)) return EQUAL;
  const { metric, reading: own } = await readForCall(evaluator, given, { example, output });
  if ("error" in own) return unscored(own.error);
  if ("lack" in own) return unanswered(metric, own.lack);
  if (baseline.error !== null) return scored(1, { label: FORFEIT });
  const { reading: other } = await readForCall(evaluator, given, { example, output: baseline.output });
  if ("error" in other) return unscored(other.error);
  if ("lack" in other) return scored(1, { label: "win", explanation: `The baseline gave no answer. ${other.lack}` });

  const [ours, theirs] = [predictionOf(own), predictionOf(other)];
  if (isDeepStrictEqual(ours, theirs)) return EQUAL;
  const question = (first: Json, second: Json) =>
    judgeQuestion(judgeCall(evaluator, metric, { example, reply: null, pair: { first, second } }), metric);
  return orElse<Verdict | Enquiry>(
    () => ({
      questions: [question(ours, theirs), question(theirs, ours)],
      conclude: (asFirst, asSecond) => withExtracted(combine(asFirst, asSecond), own.picked),
    }),
    unscored,
  );
}
