import {
  createSourceEventStream,
  executeSubscriptionEvent,
  mapSourceToResponseEvent,
  validateSubscriptionArgs,
  type ExecutionArgs,
  type ExecutionResult,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { getOrCreate } from "../../base/maps.ts";
import { withLoaders, type GraphQLContext } from "../loaders.ts";

type Watch<Args, Event> = (ctx: GraphQLContext, args: Args, signal: AbortSignal) => Promise<AsyncGenerator<Event>>;

/** A field's `subscribe`, from a core stream. `return` cannot interrupt a waiting generator, so a signal does. */
export function streamOf<Args, Event extends object>(watch: Watch<Args, Event>) {
  return async (_: unknown, args: Args, ctx: GraphQLContext): Promise<AsyncIterable<Event>> => {
    const closed = new AbortController();
    const events = await watch(ctx, args, closed.signal);
    return {
      [Symbol.asyncIterator]: () => ({
        next: () => events.next(),
        return() {
          closed.abort();
          return events.return(undefined);
        },
      }),
    };
  };
}

const resultsByEvent = new WeakMap<object, Map<string, ExecutionResult | Promise<ExecutionResult>>>();

async function subscribeSharing(args: ExecutionArgs) {
  const validated = validateSubscriptionArgs(args);
  if (!("schema" in validated)) return { errors: validated };
  const events = await createSourceEventStream(validated);
  if (!(Symbol.asyncIterator in events)) return events;

  const ctx = args.contextValue as GraphQLContext;
  const { role, projectId } = ctx.actor;
  const asker = JSON.stringify([
    role,
    projectId,
    args.document.loc?.source.body,
    args.operationName,
    args.variableValues,
  ]);
  return mapSourceToResponseEvent(validated, events, (eventArgs) => {
    const event = eventArgs.rootValue as object;
    const results = getOrCreate(
      resultsByEvent,
      event,
      () => new Map<string, ExecutionResult | Promise<ExecutionResult>>(),
    );
    return getOrCreate(results, asker, () =>
      executeSubscriptionEvent({ ...eventArgs, contextValue: withLoaders(ctx) }),
    );
  });
}

/**
 * Gives each event new loaders, since those of the subscription would go stale. Subscribers who get the same event,
 * ask the same of it and have the same rights share one execution, so the database's load does not grow with them.
 */
export const sharedSubscriptions: Plugin = {
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribeSharing),
};
