/**
 * Loads what a page's rows will be asked for before they are resolved, so that their fields can `peek`. A promise for
 * each row, with the half-made answer kept alive meanwhile, costs a busy server a sixth of its time.
 */
import { Kind, type GraphQLResolveInfo, type SelectionNode } from "graphql";
import { readBriefExamples } from "../../core/assets/examples.ts";
import type { ExampleComparison } from "../../core/comparison/compare-experiments.ts";
import { readGroupRuns } from "../../core/comparison/run-groups.ts";
import { readBriefRunAnnotations } from "../../core/experiments/read-annotations.ts";
import type { ListedRun } from "../../core/experiments/read-runs.ts";
import type { Edge } from "../../core/paging.ts";
import type { GraphQLContext } from "../loaders.ts";

/** At any depth, and whether or not a directive skips it. A wrong guess costs only a read. */
function fieldNamesBelow({ fieldNodes, fragments }: GraphQLResolveInfo): Set<string> {
  const names = new Set<string>();
  const nodes = new Set<SelectionNode>(fieldNodes.flatMap((node) => node.selectionSet?.selections ?? []));
  for (const node of nodes) {
    if (node.kind === Kind.FIELD) names.add(node.name.value);
    const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? (fragments[node.name.value] ?? {}) : node;
    for (const inner of selectionSet?.selections ?? []) nodes.add(inner);
  }
  return names;
}

/** Resolves a row's example, with no promise where it was read ahead. */
export function resolveExample({ exampleId }: { exampleId: number }, _: unknown, ctx: GraphQLContext) {
  return ctx.peek(readBriefExamples, exampleId) ?? ctx.follow(readBriefExamples, exampleId);
}

async function loadExamples(ctx: GraphQLContext, asked: Set<string>, rows: { exampleId: number }[]) {
  if (asked.has("example")) await Promise.all(rows.map(({ exampleId }) => ctx.load(readBriefExamples, exampleId)));
}

async function loadAnnotations(ctx: GraphQLContext, asked: Set<string>, runs: ListedRun[]) {
  if (asked.has("annotations")) await Promise.all(runs.map((run) => ctx.load(readBriefRunAnnotations, run)));
}

async function loadGroups(ctx: GraphQLContext, asked: Set<string>, rows: ExampleComparison[]) {
  if (!asked.has("runs")) return;
  const runs = await Promise.all(rows.flatMap(({ groups }) => groups.map((group) => ctx.load(readGroupRuns, group))));
  await loadAnnotations(ctx, asked, runs.flat());
}

type Load<Row> = (ctx: GraphQLContext, asked: Set<string>, rows: Row[]) => Promise<void>;

function readingAhead<Row>(...loads: Load<Row>[]) {
  return async <Page extends { edges: Edge<Row>[] }>(ctx: GraphQLContext, info: GraphQLResolveInfo, page: Page) => {
    const [asked, rows] = [fieldNamesBelow(info), page.edges.map(({ node }) => node)];
    await Promise.all(loads.map((load) => load(ctx, asked, rows)));
    return page;
  };
}

export const readAheadOfRuns = readingAhead<ListedRun>(loadExamples, loadAnnotations);
export const readAheadOfComparisons = readingAhead<ExampleComparison>(loadExamples, loadGroups);
