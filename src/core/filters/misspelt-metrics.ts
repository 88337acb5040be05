/** A misspelt `evals["name"]` would match nothing, which reads as "no run is that bad". */
import { distance } from "fastest-levenshtein";
import type { Db } from "../../db/connection.ts";
import { PREPARED } from "../../db/planner.ts";
import { refusalAt } from "../../filter/parse.ts";
import { nodesOf, pathsOf, type Condition } from "../../filter/syntax.ts";
import { quoted } from "../../formats/rows.ts";

const MOST_OFFERED = 20;

/** Comparing with None is how a pipeline finds the runs that it has yet to score, so any name may be. */
function namedMetrics(condition: Condition) {
  return nodesOf(condition)
    .filter((node) => node.kind === "comparison" && node.left.kind !== "none" && node.right.kind !== "none")
    .flatMap(pathsOf)
    .flatMap(({ at, field }) => ("annotation" in field ? { at, name: field.annotation } : []));
}

/** Numbers and lone letters tell related metrics apart, as in recall@5 and recall@10, or judge_a and judge_b. */
const variantOf = (name: string) => name.match(/\d+|(?<!\p{L})\p{L}(?!\p{L})/gu)?.join();
const lettersOf = (name: string) => name.split("").toSorted().join();

/** It differs in case or, unless it is short, by one letter or by two that changed places. */
function isMisspelling(name: string, known: string): boolean {
  const [written, meant] = [name.toLowerCase(), known.toLowerCase()];
  const isSwap = lettersOf(written) === lettersOf(meant);
  const allowed = meant.length < 5 ? 0 : isSwap ? 2 : 1;
  return variantOf(written) === variantOf(meant) && distance(written, meant) <= allowed;
}

/** Refuses a near miss of a metric on the dataset. Any other name may be scored later, even after its run has ended. */
export async function refuseMisspeltMetrics(
  db: Db,
  datasetId: number,
  { text, condition, field }: { text: string; condition: Condition; field: string },
): Promise<void> {
  const named = namedMetrics(condition);
  if (named.length === 0) return;
  const rows = await db.kysely
    .selectFrom("metric")
    .innerJoin("experiment", "experiment.id", "metric.experimentId")
    .select("metric.name")
    .distinct()
    .where("datasetId", "=", datasetId)
    .orderBy("metric.name")
    .modifyEnd(PREPARED)
    .execute();
  const known = rows.map(({ name }) => name);
  const unknown = named.find(({ name }) => !known.includes(name) && known.some((each) => isMisspelling(name, each)));
  if (!unknown) return;
  const nearest = known.toSorted((a, b) => distance(a, unknown.name) - distance(b, unknown.name));
  const offer = quoted(nearest.slice(0, MOST_OFFERED));
  const message = `No experiment on this dataset has the metric ${quoted([unknown.name])}. Use one of ${offer}.`;
  throw refusalAt(text, field, { at: unknown.at, message });
}
