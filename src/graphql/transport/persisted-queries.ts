/** Apollo's automatic persisted queries. `@graphql-yoga/plugin-apq` 3.6 imports a name that yoga 6 no longer exports. */
import { hash } from "node:crypto";
import { GraphQLError } from "graphql";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";

const extensionsSchema = z.object({ persistedQuery: z.object({ version: z.literal(1), sha256Hash: z.string() }) });

export const UNKNOWN_HASH = "PERSISTED_QUERY_NOT_FOUND";

/** Clients know it by its message or its code. It is a step of the protocol, and so no HTTP failure. */
const miss = () =>
  new GraphQLError("PersistedQueryNotFound", { extensions: { code: UNKNOWN_HASH, http: { status: 200 } } });

/** Only a query's text is kept. It is parsed, checked and authorised for each caller as if it had been sent. */
export function persistedQueries(): Plugin {
  const texts = new LRUCache<string, string>({
    max: LIMITS.persistedQueries,
    maxSize: LIMITS.persistedQueryCharacters,
    maxEntrySize: LIMITS.queryCharacters,
    sizeCalculation: (text) => text.length,
  });
  return {
    onParams({ params, setParams }) {
      const key = params.extensions && extensionsSchema.safeParse(params.extensions).data?.persistedQuery.sha256Hash;
      if (!key) return;
      if (!params.query) {
        const query = texts.get(key);
        if (!query) throw miss();
        return setParams({ ...params, query });
      }
      if (typeof params.query !== "string" || hash("sha256", params.query) !== key) {
        throw new AssayError("BAD_INPUT", "sha256Hash must be the SHA-256 of the query's text, in lower-case hex.");
      }
      texts.set(key, params.query);
    },
  };
}
