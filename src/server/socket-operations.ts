/** The graphql-ws protocol over yoga's own parse, validate and execute, so that its limits and errors apply. */
import { getOperationAST, type GraphQLError, type ExecutionArgs } from "graphql";
import { CloseCode, makeServer, type Context, type SubscribePayload } from "graphql-ws";
import { AssayError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { requireWithin } from "../base/validate.ts";
import { authenticate, type Credentials } from "../core/access/authenticate.ts";
import { REQUEST_ENDED } from "../core/access/read-context.ts";
import type { Actor, Core } from "../core/context.ts";
import { presentError } from "../graphql/transport/errors.ts";
import type { GraphQLServer } from "../graphql/transport/yoga.ts";
import { bearerKey } from "./sign-in.ts";

export const TRY_AGAIN_LATER = 1013;

export interface Peer {
  /** From the upgrade request, until `connection_init` brings a key. */
  credentials: Credentials;
  /** Null until `connection_init` is accepted. */
  admittedAs: Actor | null;
  /** Counts an operation until its work is done, even one that the client has called off. */
  operationCount: number;
  /** By id, what ends each operation's reads. */
  operations: Map<unknown, AbortController>;
  close(code: number, reason: string): void;
}

type Enveloped = ReturnType<GraphQLServer["getEnveloped"]>;
type Operation = ExecutionArgs & { enveloped: Enveloped };

/** `extensions.http` only tells yoga which status to send. */
function withoutStatus(error: GraphQLError) {
  const { http: _http, ...extensions } = error.extensions;
  return { ...error.toJSON(), extensions };
}

export function createProtocol(core: Core, graphql: GraphQLServer) {
  async function admit({ connectionParams, extra: peer }: Context<Record<string, unknown> | undefined, Peer>) {
    const key = bearerKey(connectionParams?.["authorization"] ?? connectionParams?.["Authorization"]);
    if (key) peer.credentials = { key };
    try {
      peer.admittedAs = await authenticate(core, peer.credentials);
    } catch (error) {
      const { extensions, message } = presentError(error);
      if (extensions["code"] !== "UNAUTHENTICATED") peer.close(TRY_AGAIN_LATER, message);
      else peer.close(CloseCode.Forbidden, 'Send a valid key in connection_init, as {"authorization": "Bearer KEY"}.');
    }
    return peer.admittedAs !== null;
  }

  async function prepare(
    peer: Peer,
    id: string,
    params: SubscribePayload,
  ): Promise<Operation | readonly GraphQLError[]> {
    requireWithin(peer.operationCount, LIMITS.operationsPerSocket, "operations at once on one socket");
    const { credentials } = peer;
    const ended = peer.operations.get(id)?.signal ?? AbortSignal.abort(REQUEST_ENDED);
    const ctx = { ...core, actor: await authenticate(core, credentials) };
    const enveloped = graphql.getEnveloped({ ctx, credentials, ended, params });
    const { schema } = enveloped;
    const document = enveloped.parse(params.query);
    const errors: readonly GraphQLError[] = enveloped.validate(schema, document);
    if (errors.length > 0) return errors;
    const { operationName, variables: variableValues } = params;
    if (!getOperationAST(document, operationName)) {
      throw new AssayError("BAD_INPUT", "Give the name of one of the document's operations as operationName.");
    }
    return {
      enveloped,
      schema,
      document,
      operationName,
      variableValues,
      contextValue: await enveloped.contextFactory(),
    };
  }

  function run(method: "execute" | "subscribe") {
    return async (args: ExecutionArgs) => {
      const { enveloped, ...rest } = args as Operation;
      try {
        return await enveloped[method](rest);
      } catch (error) {
        return { errors: [presentError(error)] };
      }
    };
  }

  return makeServer<Record<string, unknown> | undefined, Peer>({
    onConnect: admit,
    // An error that escaped would close the socket, and with it the client's other operations.
    onSubscribe: ({ extra }, id, params) => prepare(extra, id, params).catch((error: unknown) => [presentError(error)]),
    execute: run("execute"),
    subscribe: run("subscribe"),
    onNext: (_ctx, _id, _params, _args, { data, errors }) => ({ data, errors: errors?.map(withoutStatus) }),
    onError: (_ctx, _id, _params, errors) => errors.map(withoutStatus),
  });
}
