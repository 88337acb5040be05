import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import type { Context } from "../context.ts";
import { cursorKey, pageSize, toCursor, toPage, type CountedPage, type PageRequest } from "../paging.ts";
import { alignExamples, type AlignedExample } from "../filters/alignment.ts";
import { findChangedExamples, type ChangedExample, type ChangeQuery } from "./changed-examples.ts";
import { requireCompared, type Compared, type ComparedIds } from "./compared.ts";
import { checkExampleFilter, matchingPositions, parseExampleFilter, type ExampleFilter } from "./example-filter.ts";
import type { RunGroup } from "./run-groups.ts";

export interface ComparisonQuery extends ComparedIds, PageRequest {
  filterCondition?: string | null;
  change?: ChangeQuery | null;
}

interface Place {
  /** In the base's dataset version. */
  position: number;
  /** The example's change on the metric that was asked about. Null where none was. */
  delta: number | null;
}

/** One of the base's examples. `readGroupRuns` gives each experiment's runs of it. */
export interface ExampleComparison extends Place {
  /** The metric that `delta` is of. */
  deltaMetric: string | null;
  exampleId: number;
  /** In argument order, base first. */
  groups: RunGroup[];
}

const largestFirst = (a: ChangedExample, b: ChangedExample) =>
  Math.abs(b.delta) - Math.abs(a.delta) || a.position - b.position;

/** The page's examples, and one more if there is one. */
async function findPlaces(
  ctx: Context,
  compared: Compared,
  query: ComparisonQuery,
  filter: ExampleFilter | null,
  order: string,
): Promise<Place[]> {
  const limit = pageSize(query) + 1;
  if (query.change?.worstFirst) {
    const [delta = Infinity, position = 0] = cursorKey(query, order, [false, true]) ?? [];
    const changed = await findChangedExamples(ctx, compared, query.change, filter);
    const rest = changed.filter((example) => largestFirst({ delta, position }, example) < 0);
    return rest.sort(largestFirst).slice(0, limit);
  }
  const [after = -1] = cursorKey(query, order) ?? [];
  if (query.change) {
    const changed = await findChangedExamples(ctx, compared, query.change, filter);
    return changed.filter(({ position }) => position > after).slice(0, limit);
  }
  const length = Math.min(limit, compared[0].exampleCount - after - 1);
  const positions = filter
    ? await matchingPositions(ctx.db, filter, after + 1, limit)
    : Array.from({ length }, (_, index) => after + 1 + index);
  return positions.map((position) => ({ position, delta: null }));
}

async function countPlaces(
  ctx: Context,
  compared: Compared,
  query: ComparisonQuery,
  filter: ExampleFilter | null,
): Promise<number> {
  if (query.change) return (await findChangedExamples(ctx, compared, query.change, filter)).length;
  return filter ? (await matchingPositions(ctx.db, filter)).length : compared[0].exampleCount;
}

async function lineUp(
  db: Db,
  compared: Compared,
  places: readonly Place[],
  deltaMetric: string | null,
): Promise<ExampleComparison[]> {
  const baseVersionId = compared[0].datasetVersionId;
  const wanted = places.map((place) => place.position);
  const byVersion = new Map<number, Map<number, AlignedExample>>();
  for (const versionId of new Set(compared.map((experiment) => experiment.datasetVersionId))) {
    const aligned = await alignExamples(db, baseVersionId, versionId, wanted);
    byVersion.set(versionId, new Map(aligned.map((example) => [example.position, example])));
  }
  return places.flatMap((place) => {
    const exampleId = byVersion.get(baseVersionId)?.get(place.position)?.exampleId;
    if (exampleId === undefined) return [];
    const groups = compared.map(({ id, datasetVersionId }) => {
      const position = byVersion.get(datasetVersionId)?.get(place.position)?.otherPosition ?? null;
      return { experimentId: id, exampleId, position };
    });
    return { ...place, deltaMetric, exampleId, groups };
  });
}

/** The base's examples, each once, in dataset order unless the largest changes are asked for first. */
export async function compareExperiments(
  ctx: Context,
  query: ComparisonQuery,
): Promise<CountedPage<ExampleComparison>> {
  const compared = await requireCompared(ctx, query);
  const runsPerExample = compared.reduce((total, { repetitions }) => total + repetitions, 0);
  const runCount = Math.min(pageSize(query), compared[0].exampleCount) * runsPerExample;
  requireWithin(runCount, LIMITS.answerRows, "runs in a page (ask for a smaller first)", "first");
  const isByChange = Boolean(query.change?.worstFirst);
  const order = `${isByChange ? "changes" : "comparisons"} of ${compared[0].datasetVersionId}`;
  const filter = parseExampleFilter(compared, query.filterCondition);
  const [, places] = await Promise.all([
    checkExampleFilter(ctx.db, filter),
    findPlaces(ctx, compared, query, filter, order),
  ]);
  const rows = await lineUp(ctx.db, compared, places, query.change?.metric ?? null);
  const cursorOf = ({ position, delta }: Place) =>
    isByChange ? toCursor(order, delta ?? 0, position) : toCursor(order, position);
  return { ...toPage(query, rows, cursorOf), count: () => countPlaces(ctx, compared, query, filter) };
}
