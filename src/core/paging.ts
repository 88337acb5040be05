import { sql, type Expression } from "kysely";
import { AssayError } from "../base/errors.ts";
import { MAX_INTEGER } from "../base/ids.ts";
import { toStorable } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { requireWithin } from "../base/validate.ts";
import type { Db } from "../db/connection.ts";

export const DEFAULT_PAGE_SIZE = 50;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

export interface Edge<Node> {
  cursor: string;
  node: Node;
}

export interface Page<Node> {
  edges: Edge<Node>[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
}

export interface CountedPage<Node> extends Page<Node> {
  /** The rows of the whole list. Nothing is counted until it is called. */
  count(): Promise<number>;
}

export function pageSize({ first }: PageRequest): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (!Number.isInteger(size) || size < 0) {
    throw new AssayError("BAD_INPUT", "The page size must be a whole number, 0 or more.", "first");
  }
  requireWithin(size, LIMITS.pageSize, "rows in a page", "first");
  return size;
}

/** `order` names the list and its sort, so that a cursor of another list is refused rather than misread. */
export function toCursor(order: string, ...key: (number | string)[]): string {
  return Buffer.from(JSON.stringify([order, ...key])).toString("base64url");
}

const isRowNumber = (part: unknown) => Number.isInteger(part) && Number(part) >= 0 && Number(part) <= MAX_INTEGER;
const isText = (part: unknown) => typeof part === "string" && toStorable(part) === part;

function decode(cursor: string): unknown[] {
  try {
    return [JSON.parse(Buffer.from(cursor, "base64url").toString())].flat();
  } catch {
    return [];
  }
}

/** `checks` has one for each part of the key. */
function readCursor({ after }: PageRequest, order: string, checks: readonly ((part: unknown) => boolean)[]) {
  if (!after) return null;
  const key = decode(after).slice(-checks.length) as (number | string)[];
  if (checks.every((fits, at) => fits(key[at])) && toCursor(order, ...key) === after) return key;
  throw new AssayError(
    "BAD_INPUT",
    "That cursor is not from this list and sort. Use the last page's endCursor.",
    "after",
  );
}

/** One entry for each number of a cursor's key: true where it is a row number or position, false for any real number. */
type KeyShape = readonly boolean[];

/** The key inside the request's cursor; null on the first page. */
export function cursorKey(request: PageRequest, order: string, shape: KeyShape = [true]): number[] | null {
  const checks = shape.map((isWhole) => (isWhole ? isRowNumber : Number.isFinite));
  return readCursor(request, order, checks) as number[] | null;
}

/** `rows` were read with a limit of `pageSize(request) + 1`. */
export function toPage<Node>(request: PageRequest, rows: readonly Node[], cursorOf: (row: Node) => string): Page<Node> {
  const edges = rows.slice(0, pageSize(request)).map((node) => ({ cursor: cursorOf(node), node }));
  return {
    edges,
    pageInfo: {
      hasNextPage: rows.length > edges.length,
      hasPreviousPage: Boolean(request.after),
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
    },
  };
}

/**
 * The rows of each query, in its own order. Each is a Kysely select, or SQL in parentheses, and has a limit: that keeps
 * PostgreSQL from running the parts in parallel and interleaving them. A statement takes 65,535 parameters at most.
 */
export async function selectEach<Node>(
  db: Db,
  queries: readonly Expression<Node>[],
  perStatement: number = LIMITS.pageSize,
) {
  const lists = queries.map((): Node[] => []);
  const parts = queries.map((query, index) => sql`select ${sql.lit(index)} as part, * from ${query} as selected`);
  while (parts.length > 0) {
    const statement = sql<Node & { part: number }>`${sql.join(parts.splice(0, perStatement), sql` union all `)}`;
    for (const row of (await statement.execute(db.kysely)).rows) lists[row.part]?.push(row);
  }
  return lists;
}

/** How many rows each query has, from one statement. Each is a Kysely select, or SQL in parentheses. */
export async function countEach(db: Db, queries: readonly Expression<unknown>[]): Promise<number[]> {
  const counts = queries.map((query) => sql<{ count: number }>`(select count(*) from ${query} as counted limit 1)`);
  return (await selectEach(db, counts)).map(([row]) => row?.count ?? 0);
}

export async function countRows(db: Db, query: Expression<unknown>): Promise<number> {
  const [count = 0] = await countEach(db, [query]);
  return count;
}

export interface PageOrder<Node> {
  /** Names the list in its cursors. */
  list: string;
  /** An integer column that is unique within the list. */
  by: { [Column in keyof Node]: Node[Column] extends number ? Column : never }[keyof Node] & string;
  /** A text column that sorts ahead of `by`, ignoring case. */
  text?: keyof Node & string;
  dir: "asc" | "desc";
}

/** The same page of several lists, from one statement. The queries have no order or limit of their own. */
export async function pageEach<Node>(
  db: Db,
  queries: readonly Expression<Node>[],
  order: PageOrder<Node>,
  request: PageRequest,
): Promise<CountedPage<Node>[]> {
  const { by, text, dir } = order;
  const names = text ? [text, by] : [by];
  const keyOf = (row: Node) => names.map((name) => row[name] as number | string);
  const sortable = (key: readonly unknown[]) =>
    key.map((part, at) => (names[at] === text ? sql`lower(${part}) collate "C"` : sql`${part}`));
  const columns = sortable(names.map((name) => sql.ref(name)));
  const after = readCursor(request, order.list, text ? [isText, isRowNumber] : [isRowNumber]);
  const isAfter = after
    ? sql`(${sql.join(columns)}) ${sql.raw(dir === "asc" ? ">" : "<")} (${sql.join(sortable(after))})`
    : sql`true`;
  const ordering = sql.join(columns.map((column) => sql`${column} ${sql.raw(dir)}`));
  const limit = sql.lit(pageSize(request) + 1);
  const pages = queries.map(
    (query) => sql<Node>`(select * from ${query} as listed where ${isAfter} order by ${ordering} limit ${limit})`,
  );
  const lists = await selectEach(db, pages);
  let counts: Promise<number[]> | undefined;
  return queries.map((_, at) => ({
    ...toPage(request, lists[at] ?? [], (row) => toCursor(order.list, ...keyOf(row))),
    count: async () => (await (counts ??= countEach(db, queries)))[at] ?? 0,
  }));
}

export async function pageOf<Node>(db: Db, query: Expression<Node>, order: PageOrder<Node>, request: PageRequest) {
  const [page] = await pageEach(db, [query], order, request);
  return page as CountedPage<Node>;
}
