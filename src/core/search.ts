/** Finding rows by a piece of text, and the search and sort that every list of named things has. */
import { sql, type Expression, type RawBuilder } from "kysely";
import { keyOf, type IdType } from "../base/ids.ts";
import { toStorable } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { requireWithin } from "../base/validate.ts";
import type { Db } from "../db/connection.ts";
import { pageEach, type CountedPage, type PageOrder, type PageRequest } from "./paging.ts";

const SIGMAS = ["Σ", "ς"].map((form) => [form, "σ"]);
const isOneCharacter = (text: string) => /^.$/su.test(text);

/** In any case. `lower` knows only ASCII in a database with no locale, so the text's other letters are mapped here. */
export function holdsText(column: Expression<unknown>, text: string): RawBuilder<boolean> {
  const cases = [...new Set(text.match(/[^\p{ASCII}\P{Cased}]/gu))]
    // Sigma has two lower-case forms.
    .flatMap((letter) => ("Σσς".includes(letter) ? SIGMAS : [[letter.toUpperCase(), letter.toLowerCase()]]))
    .filter((pair) => pair.every(isOneCharacter));
  const [upper, lower] = [0, 1].map((side) => cases.map((pair) => pair[side]).join(""));
  const folded = (value: unknown) =>
    upper ? sql`lower(translate(${value}, ${upper}, ${lower}))` : sql`lower(${value})`;
  return sql`strpos(${folded(column)}, ${folded(text)}) > 0`;
}

export const SORT_COLUMNS = ["createdAt", "name"] as const;

export interface NamedQuery extends PageRequest {
  search?: string | null;
  /** Newest first by default. */
  sort?: { col: (typeof SORT_COLUMNS)[number]; dir: "asc" | "desc" } | null;
}

export function nameHolds(search: string | null | undefined, field = "search"): RawBuilder<boolean> {
  const text = toStorable(search ?? "").trim();
  requireWithin(text.length, LIMITS.filterCharacters, "characters in a search", field);
  return text ? holdsText(sql.ref("name"), text) : sql`true`;
}

/** Whether a row is one of those that the public ids name. */
export function isAmong(type: IdType, ids: readonly string[], field: string): RawBuilder<boolean> {
  requireWithin(ids.length, LIMITS.pageSize, "ids at once", field);
  return sql`id = any(${ids.map((id) => keyOf(type, id, field))})`;
}

/** The same page of several lists. `order.by` is a column that rises as rows are created. */
export function pageEachNamed<Node extends { name: string }>(
  db: Db,
  queries: readonly Expression<Node>[],
  order: Pick<PageOrder<Node>, "list" | "by">,
  query: NamedQuery,
): Promise<CountedPage<Node>[]> {
  const { col, dir } = query.sort ?? { col: "createdAt", dir: "desc" };
  const list = col === "createdAt" && dir === "desc" ? order.list : `${order.list} ${col} ${dir}`;
  const found = queries.map((all) => sql<Node>`(select * from ${all} as named where ${nameHolds(query.search)})`);
  return pageEach(db, found, { list, by: order.by, dir, ...(col === "name" && { text: "name" }) }, query);
}

export async function pageOfNamed<Node extends { id: number; name: string }>(
  db: Db,
  all: Expression<Node>,
  list: string,
  query: NamedQuery,
) {
  const [page] = await pageEachNamed<{ id: number; name: string }>(db, [all], { list, by: "id" }, query);
  return page as CountedPage<Node>;
}
