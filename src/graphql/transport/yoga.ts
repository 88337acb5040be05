import { createYoga, type Plugin } from "graphql-yoga";
import { presentError } from "./errors.ts";
import { documentLimits } from "../limits.ts";
import { largeAnswers } from "./large-answers.ts";
import { operationContext } from "./operation-context.ts";
import { persistedQueries } from "./persisted-queries.ts";
import { requestParams, type HttpRequest } from "./request-params.ts";
import { schema } from "../schema.ts";
import { subscriptionAccess, type Caller } from "./subscription-access.ts";
import { sharedSubscriptions } from "../schema/subscription.ts";

/** Yoga does not pass these through `maskError`, and would give them a code of its own. */
const validationErrors: Plugin = {
  onValidate:
    () =>
    ({ result }) => {
      for (const error of result) Object.assign(error, { extensions: { code: "BAD_INPUT" } });
    },
};

export type GraphQLServer = ReturnType<typeof createGraphQLServer>;

/** The schema, its limits and its errors, for HTTP and WebSocket alike. The caller has already been let in. */
export function createGraphQLServer() {
  return createYoga<Caller & HttpRequest>({
    schema,
    plugins: [
      requestParams,
      persistedQueries(),
      documentLimits,
      validationErrors,
      operationContext,
      sharedSubscriptions,
      subscriptionAccess,
      largeAnswers,
    ],
    maskedErrors: { maskError: presentError },
    // The server does each of these once, for every interface.
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    maxRequestBodySize: false,
    multipart: false,
    requestId: false,
  });
}
