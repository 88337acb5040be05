import { forRead } from "../../core/access/read-context.ts";
import type { HttpRequest } from "./request-params.ts";
import type { Caller } from "./subscription-access.ts";

/** A query that only mentions one of these words just waits later, at its first statement. */
const MAY_BE_NO_QUERY = /mutation|subscription/;

/**
 * Has a query wait for its turn on the database before yoga begins on it. Promises that wait for long grow old, and then
 * keep the whole answer alive until a full collection, which costs a busy server a third of its time.
 */
export async function untilQueryMayBegin({ ctx, ended, givenParams }: Caller & HttpRequest): Promise<void> {
  try {
    const query = (await givenParams)?.query;
    if (query && !MAY_BE_NO_QUERY.test(query)) await forRead(ctx, ended).db.untilTurn?.();
  } catch {
    // Yoga meets the same refusal, and answers with it.
  }
}
