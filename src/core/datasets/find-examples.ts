/** A version's examples by split, filter and search. */
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { parseId } from "../../base/ids.ts";
import { toStorable } from "../../base/json.ts";
import type { Db } from "../../db/connection.ts";
import { scan } from "../../db/scan.ts";
import { EXAMPLE_PARTS } from "../../formats/example.ts";
import { quoted } from "../../formats/rows.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import {
  BRIEF_EXAMPLE,
  EXAMPLE_BYTES,
  scanExamples,
  selectExamples,
  type BriefExample,
  type ListedExample,
} from "../assets/examples.ts";
import type { Context } from "../context.ts";
import { exampleMatches } from "../filters/example-matches.ts";
import { countEach, pageEach, type PageRequest } from "../paging.ts";
import { holdsText } from "../search.ts";

export interface ExampleQuery {
  /** In any of these. */
  splits?: readonly string[] | null;
  filterCondition?: string | null;
  search?: string | null;
}

export function requireSplits({ splits, number }: DatasetVersion, wanted: readonly string[]): void {
  const names = splits.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const fix = names.length > 0 ? `It has ${quoted(names)}.` : "It has none yet: divide it, or upload a split column.";
  throw new AssayError("NOT_FOUND", `Version ${number} of the dataset has no split "${unknown}". ${fix}`, "split");
}

function mentions(text: string): RawBuilder<boolean> {
  const named = parseId(text);
  if (named?.type === "DatasetExample") return sql`(id = ${named.key[0]} or external_id = ${text})`;
  const parts = [...EXAMPLE_PARTS.map((part) => sql`${sql.ref(part)}::text`), sql`to_json(external_id)::text`];
  const asStored = JSON.stringify(toStorable(text)).slice(1, -1);
  return sql`(${sql.join(
    parts.map((part) => holdsText(part, asStored)),
    sql` or `,
  )})`;
}

export function selectMatching(version: DatasetVersion, { splits, filterCondition, search }: ExampleQuery) {
  requireSplits(version, splits ?? []);
  return sql<ListedExample>`(
    select * from ${selectExamples(version.id, splits)} as example
    where ${exampleMatches(filterCondition ?? "")} and ${search ? mentions(search) : sql`true`}
  )`;
}

/** In order, in batches of bounded size. The caller has read the version. */
export function scanMatching(db: Db, version: DatasetVersion, query: ExampleQuery): AsyncGenerator<ListedExample[]> {
  if (!query.splits?.length && !query.filterCondition && !query.search) return scanExamples(db, version.id);
  const matching = selectMatching(version, query);
  return scan<ListedExample>(
    db,
    (last, limit) => sql`(
      select *, ${EXAMPLE_BYTES} as bytes from ${matching} as example
      where position > ${last?.position ?? -1} order by position limit ${limit}
    )`,
  );
}

export const EXAMPLE_SORT_COLUMNS = ["position", "externalId"] as const;

interface ExampleSort {
  col: (typeof EXAMPLE_SORT_COLUMNS)[number];
  dir: "asc" | "desc";
}

const ID_STEM = sql`rtrim(external_id, '0123456789')`;
/** A number at the end is padded, so that q2 comes before q10. */
const ID_KEY = sql`coalesce(${ID_STEM} || ' ' || lpad(substr(external_id, length(${ID_STEM}) + 1), 32, '0'), '')`;

type SortedExample = BriefExample & { position: number; idKey: string };

/** The same page of each version's examples. The caller has read the versions. */
export async function listExamples(
  ctx: Context,
  versions: readonly DatasetVersion[],
  query: ExampleQuery & PageRequest & { sort?: ExampleSort | null },
) {
  const { col, dir } = query.sort ?? { col: "position", dir: "asc" };
  const list = col === "position" && dir === "asc" ? "examples" : `examples ${col} ${dir}`;
  const lists = versions.map(
    (version) => sql<SortedExample>`(
      select position, ${ID_KEY} as id_key, ${BRIEF_EXAMPLE} from ${selectMatching(version, query)} as example
    )`,
  );
  return pageEach(ctx.db, lists, { list, by: "position", dir, ...(col === "externalId" && { text: "idKey" }) }, query);
}

export async function countExamples(ctx: Context, versions: readonly DatasetVersion[], query: ExampleQuery) {
  return countEach(
    ctx.db,
    versions.map((version) => selectMatching(version, query)),
  );
}
