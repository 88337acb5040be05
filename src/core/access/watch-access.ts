import { AssayError } from "../../base/errors.ts";
import { perProcess, type Core } from "../context.ts";
import { authenticate, type Credentials } from "./authenticate.ts";

type OnLost = (refusal: AssayError) => void;

/** Watchers with the same credentials share one check, so the work does not grow with their number. */
const watchersOf = perProcess((core) => {
  const groups = new Map<string, { credentials: Credentials; handlers: Set<OnLost> }>();
  core.signals.listen("key", () => {
    for (const { credentials, handlers } of groups.values()) {
      authenticate(core, credentials).catch((error: unknown) => {
        // Any other error is the database being away, when nothing can be read anyway. Its return wakes us.
        if (error instanceof AssayError) for (const handler of handlers) handler(error);
      });
    }
  });
  return groups;
});

/**
 * Calls `onLost` when credentials that were good stop being so, through a change made by any process: a revocation,
 * a sign-out, or the first key of a server that had none. Returns the function that stops watching.
 */
export function watchAccess(core: Core, credentials: Credentials, onLost: OnLost): () => void {
  const groups = watchersOf(core);
  const name = JSON.stringify([credentials.key, credentials.session]);
  const group = groups.get(name) ?? { credentials, handlers: new Set() };
  groups.set(name, group);
  group.handlers.add(onLost);
  return () => {
    if (group.handlers.delete(onLost) && group.handlers.size === 0) groups.delete(name);
  };
}
