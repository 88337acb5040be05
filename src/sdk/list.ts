/** Finds studies, datasets, prompts, models and experiments by name. */
import { LIMITS } from "../base/limits.ts";
import { query, type Client } from "./client/client.ts";
import { TypedDocumentString } from "./generated/graphql.ts";
import { LIST_TYPES, type ListKind, type Listed, type Listing, type ListOptions } from "./listing.ts";

const DEFAULT_LIMIT = 50;

interface Page {
  totalCount: number;
  edges: {
    node: Omit<Listed, "project" | "status"> & { project: { name: string }; status?: string; of?: { status: string } };
  }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

function documentOf(kind: ListKind) {
  const status =
    { studies: "status", experiments: "of: progress { status }" }[kind as string] ?? "of: latestVersion { status }";
  return new TypedDocumentString<{ page: Page }, object>(`
    query ($search: String, $sort: ${LIST_TYPES[kind]}Sort, $first: Int, $after: String) {
      page: ${kind}(search: $search, sort: $sort, first: $first, after: $after) {
        totalCount
        edges { node { id name createdAt project { name } ${status} } }
        pageInfo { hasNextPage endCursor }
      }
    }`);
}

const SORTS = {
  newest: { col: "createdAt", dir: "desc" },
  oldest: { col: "createdAt", dir: "asc" },
  name: { col: "name", dir: "asc" },
};

export async function listOn(client: Client, kind: ListKind, options: ListOptions): Promise<Listing> {
  const { search, sort = "newest", limit = DEFAULT_LIMIT } = options;
  const items: Listed[] = [];
  let page: Page | undefined;
  do {
    const first = Math.min(limit - items.length, LIMITS.pageSize);
    ({ page } = await query(client, documentOf(kind), {
      search,
      sort: SORTS[sort],
      first,
      after: page?.pageInfo.endCursor,
    }));
    for (const {
      node: { project, of, status, ...row },
    } of page.edges) {
      items.push({ ...row, status: of?.status ?? String(status), project: project.name });
    }
  } while (page.pageInfo.hasNextPage && items.length < limit);
  return { totalCount: page.totalCount, items };
}
