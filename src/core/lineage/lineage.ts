import { sql } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { parseId, toId, type IdType } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import { isVisible } from "../access/permissions.ts";
import { readDatasetVersions } from "../assets/datasets.ts";
import type { Context } from "../context.ts";
import { selectEach } from "../paging.ts";
import { tableReader, type Reader } from "../reading.ts";
import { LINKS, type Link } from "./links.ts";

export interface LineageEdge {
  from: string;
  to: string;
  relation: string;
}

export interface Lineage {
  /** Public ids, nearest first. */
  nodeIds: string[];
  edges: LineageEdge[];
  isTruncated: boolean;
}

const ROOT_READERS: Partial<Record<IdType, Reader<unknown>>> = {
  Leaderboard: tableReader("leaderboard"),
  Study: tableReader("study"),
  Candidate: tableReader("candidate"),
  Experiment: tableReader("experiment"),
  DatasetVersion: readDatasetVersions,
  PromptVersion: tableReader("promptVersion"),
  ModelVersion: tableReader("modelVersion"),
  Runtime: tableReader("runtime"),
  EvaluationProvider: tableReader("evaluationProvider"),
};

/** Nearly everything uses these, so walking on through one would only reach unrelated studies. */
const DEAD_ENDS = new Set<IdType | undefined>(["Runtime", "EvaluationProvider"]);

/** For each step rather than in all, so that a much-used prompt still reaches its newest candidates' studies. */
const NODES_PER_STEP = 400;
const MOST_EDGES_OF_A_KIND = 10_000;

async function requireRoot(ctx: Context, id: string): Promise<void> {
  const parsed = parseId(id);
  const [root] = (parsed && (await ROOT_READERS[parsed.type]?.(ctx, parsed.key))) ?? [];
  if (root) return;
  throw new AssayError("NOT_FOUND", "No leaderboard, study, candidate, experiment or asset version has that id.", "id");
}

/** The edges that have one of `ids` at one of `ends`, newest first within each kind. */
async function edgesAt(ctx: Context, ids: readonly string[], ends: readonly ("from" | "to")[]): Promise<LineageEdge[]> {
  const byType = Map.groupBy(ids.map(parseId), (parsed) => parsed?.type);
  const probes = LINKS.flatMap((link) => ends.filter((end) => byType.has(link[end])).map((end) => ({ link, end })));
  const queryOf = ({ link, end }: { link: Link; end: "from" | "to" }) => sql<{ fromId: number; toId: number }>`(
    select from_id, to_id from (${sql.raw(link.rows)}) as link(from_id, to_id, project_id)
    where ${sql.ref(`${end}Id`)} = any(${byType.get(link[end])?.map((parsed) => parsed?.key[0])})
      and from_id is not null and to_id is not null and ${isVisible(ctx)}
    order by from_id desc, to_id desc limit ${sql.lit(MOST_EDGES_OF_A_KIND)}
  )`;
  const found = await selectEach(ctx.db, probes.map(queryOf));
  return probes.flatMap(({ link }, index) =>
    (found[index] ?? []).map((row) => ({
      from: toId(link.from, row.fromId),
      to: toId(link.to, row.toId),
      relation: link.relation,
    })),
  );
}

/** Everything within `depth` edges of `id`, in either direction, and all the edges among them. */
export async function readLineage(ctx: Context, { id, depth }: { id: string; depth: number }): Promise<Lineage> {
  if (depth < 0) throw new AssayError("BAD_INPUT", "Give a depth of 0 or more.", "depth");
  requireWithin(depth, LIMITS.lineageDepth, "steps in a lineage", "depth");
  await requireRoot(ctx, id);

  const known = new Set([id]);
  let frontier = [id];
  let isTruncated = false;
  for (let step = 0; step < depth && frontier.length > 0; step++) {
    const edges = await edgesAt(ctx, frontier, ["from", "to"]);
    const reached = [...new Set(edges.flatMap((edge) => [edge.from, edge.to])).difference(known)];
    isTruncated ||= reached.length > NODES_PER_STEP;
    const taken = reached.slice(0, NODES_PER_STEP);
    for (const node of taken) known.add(node);
    frontier = taken.filter((node) => !DEAD_ENDS.has(parseId(node)?.type));
  }
  const nodeIds = [...known];
  const edges = (await edgesAt(ctx, nodeIds, ["from"])).filter((edge) => known.has(edge.to));
  return { nodeIds, edges, isTruncated };
}
