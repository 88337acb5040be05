import { sql, type RawBuilder } from "kysely";
import { LRUCache } from "lru-cache";
import { USAGE_COLUMNS } from "../../db/entities/columns.ts";
import type { Row } from "../../db/entities/all.ts";
import { PREPARED, unseenList } from "../../db/planner.ts";
import { isVisible } from "../access/permissions.ts";
import { briefColumns, type Brief } from "../brief-rows.ts";
import type { Context } from "../context.ts";
import { cursorKey, toCursor, toPage, type CountedPage, type PageRequest } from "../paging.ts";
import { groupedBy, inOrderOf } from "../reading.ts";
import { runName, wantedRuns, type RunKey } from "./read-runs.ts";
import type { Metric } from "../scores/rules.ts";

export type Annotation = Row<"annotation"> &
  Pick<Metric, "experimentId" | "name" | "evaluatorType" | "evaluatorVersion">;
export type AnnotationKey = Pick<Annotation, "metricId" | "position" | "repetition">;

const annotationName = (key: AnnotationKey) => `${key.metricId}:${key.position}:${key.repetition}`;

const LONG_PARTS = ["label", "explanation", "error", "metadata"] as const;
/** A page has hundreds of annotations, and seldom shows these. */
const TIMES = ["startTime", "endTime"] as const;
const UNLISTED = [...TIMES, ...USAGE_COLUMNS, "epoch", "reuseKey"] as const;

export type AnnotationPart = (typeof LONG_PARTS)[number] | (typeof TIMES)[number];
export type BriefAnnotation = Brief<Omit<Annotation, (typeof UNLISTED)[number]>, (typeof LONG_PARTS)[number]>;

const BRIEF = briefColumns("annotation", LONG_PARTS, UNLISTED);
const OF_METRIC = sql`metric.experiment_id, metric.name, metric.evaluator_type, metric.evaluator_version`;

/** A page's runs are mostly neighbours, and one index range for each unbroken stretch is quicker than a probe for each. */
async function selectOfRuns<Found extends RunKey & AnnotationKey>(
  ctx: Context,
  runs: readonly RunKey[],
  columns: RawBuilder<unknown>,
) {
  const experimentIds = [...new Set(runs.map((run) => run.experimentId))];
  const { rows } = await sql<Found>`
    select ${PREPARED} ${columns}, ${OF_METRIC} from (
      select experiment_id, repetition, unnest(range_agg(int8range(position, position, '[]'))) as positions
      from ${wantedRuns(runs)} group by experiment_id, repetition
    ) as stretch join metric using (experiment_id), lateral (
      select * from annotation where (metric_id, repetition) = (metric.id, stretch.repetition)
        and position >= lower(positions) and position < upper(positions) offset 0
    ) as annotation
    where metric.experiment_id = any(${unseenList(experimentIds)})`.execute(ctx.db.kysely);
  return groupedBy(
    runs.map(runName),
    rows.sort((a, b) => a.metricId - b.metricId),
    runName,
  );
}

/** Each run's annotations, in the order in which the experiment first saw their names. The caller has read the runs. */
export function readRunAnnotations(ctx: Context, runs: readonly RunKey[]) {
  return selectOfRuns<Annotation>(ctx, runs, sql`annotation.*`);
}

export function readBriefRunAnnotations(ctx: Context, runs: readonly RunKey[]) {
  return selectOfRuns<BriefAnnotation>(ctx, runs, BRIEF);
}

/** Every run of a page has the same few. */
const cursors = new LRUCache<number, string>({
  max: 1000,
  memoMethod: (metricId) => toCursor("annotations", metricId),
});

/** A run has one annotation for each metric at most, so all are read, and paged here. */
export function pageAnnotations(
  annotations: readonly BriefAnnotation[],
  request: PageRequest,
): CountedPage<BriefAnnotation> {
  const [after = 0] = cursorKey(request, "annotations") ?? [];
  const rest = annotations.filter((annotation) => annotation.metricId > after);
  const page = toPage(request, rest, (annotation) => cursors.memo(annotation.metricId));
  return { ...page, count: async () => annotations.length };
}

async function selectByKey<Found extends AnnotationKey>(
  ctx: Context,
  keys: readonly AnnotationKey[],
  columns: RawBuilder<unknown>,
) {
  const { rows } = await sql<Found>`
    select ${columns} from unnest(
      ${keys.map((key) => key.metricId)}::int[],
      ${keys.map((key) => key.position)}::int[],
      ${keys.map((key) => key.repetition)}::int[]
    ) as wanted(id, position, repetition) join metric using (id), lateral (
      select * from annotation
      where (metric_id, position, repetition) = (metric.id, wanted.position, wanted.repetition) offset 0
    ) as annotation
    where metric.experiment_id in (select id from experiment where ${isVisible(ctx)})`.execute(ctx.db.kysely);
  return inOrderOf(keys.map(annotationName), rows, annotationName);
}

export function readAnnotations(ctx: Context, keys: readonly AnnotationKey[]) {
  return selectByKey<BriefAnnotation>(ctx, keys, sql`${BRIEF}, ${OF_METRIC}`);
}

export function readAnnotationParts(ctx: Context, keys: readonly AnnotationKey[], part: AnnotationPart) {
  const columns = sql`metric_id, annotation.position, annotation.repetition, ${sql.ref(`annotation.${part}`)}`;
  return selectByKey<AnnotationKey & Partial<Pick<Annotation, AnnotationPart>>>(ctx, keys, columns);
}
