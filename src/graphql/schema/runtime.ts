import type { Header } from "../../base/shapes.ts";
import { listEndpoints } from "../../core/assets/endpoints.ts";
import { createRuntime, readRuntimes, testRuntime, updateRuntime } from "../../core/assets/runtimes.ts";
import { builder } from "../builder.ts";
import { connectionOf, pageCost } from "./connection.ts";
import { endpointChangeFields, endpointFields, endpointListArgs, newEndpointFields } from "./endpoint.ts";
import { defineMutation, payloadOf } from "./mutation.ts";
import { defineNode } from "./node.ts";
import { RuntimeRef } from "./refs.ts";
import { ModelProviderEnum, ValidationResultRef } from "./shared-types.ts";

const PROVIDER = "The wire format that it speaks. It serves the models of this provider.";
const CONCURRENCY = "The most calls in flight at once, over all workers. Assay finds the rate below it by itself.";

const HEADERS = "Sent with each request. One of them replaces Assay's own of the same name.";
const HEADER_NAME = "Such as anthropic-beta. It is kept in lower case.";
const HEADER_SECRET = "Where the server finds the value, under the same rules as the runtime's `secretRef`.";

const HeaderRef = builder.objectRef<Header>("Header").implement({
  description: "An HTTP header of a runtime.",
  fields: (t) => ({
    name: t.exposeString("name", { description: HEADER_NAME }),
    value: t.exposeString("value", { nullable: true, description: "Null where it is a secret." }),
    secretRef: t.exposeString("secretRef", { nullable: true, description: `${HEADER_SECRET} Null where it is plain.` }),
  }),
});

const HeaderInput = builder.inputType("HeaderInput", {
  description: "An HTTP header, with either a value or a secret reference.",
  fields: (t) => ({
    name: t.string({ required: true, description: HEADER_NAME }),
    value: t.string({ description: "Everyone who can read the runtime sees it, so never a key." }),
    secretRef: t.string({ description: HEADER_SECRET }),
  }),
});

defineNode(RuntimeRef, {
  description: "Where and how a model is called. The pages call it a runtime connection.",
  read: readRuntimes,
  fields: (t) => ({
    ...endpointFields(t, "runtime"),
    provider: t.expose("provider", { type: ModelProviderEnum, description: PROVIDER }),
    maxConcurrency: t.exposeInt("maxConcurrency", { description: CONCURRENCY }),
    headers: t.expose("headers", { type: [HeaderRef], description: HEADERS }),
  }),
});

const RuntimeConnection = connectionOf(RuntimeRef);

builder.queryField("runtimes", (t) =>
  t.field({
    type: RuntimeConnection,
    description: "The runtimes that you can see, newest first.",
    args: {
      ...endpointListArgs(t.arg),
      provider: t.arg({ type: ModelProviderEnum, description: "Only those of this provider." }),
    },
    complexity: pageCost,
    resolve: (_, query, ctx) => listEndpoints(ctx, "runtime", query),
  }),
);

const CreateRuntimeInput = builder.inputType("CreateRuntimeInput", {
  description: "A new runtime.",
  fields: (t) => ({
    ...newEndpointFields(t),
    provider: t.field({ type: ModelProviderEnum, required: true, description: PROVIDER }),
    maxConcurrency: t.int({ description: `${CONCURRENCY} 64 by default.` }),
    headers: t.field({ type: [HeaderInput], description: HEADERS }),
  }),
});

const RuntimePayload = payloadOf("RuntimePayload", "runtime", RuntimeRef);

defineMutation("testRuntime", {
  description: "Makes one real, cheap request with these settings, and saves nothing. It takes an ADMIN key.",
  input: CreateRuntimeInput,
  payload: ValidationResultRef,
  run: testRuntime,
});

defineMutation("createRuntime", {
  description: "Saves a runtime. It takes an ADMIN key.",
  input: CreateRuntimeInput,
  payload: RuntimePayload,
  run: createRuntime,
});

defineMutation("updateRuntime", {
  description: "Changes a runtime, though never its provider or URL, on which results rest. It takes an ADMIN key.",
  input: builder.inputType("UpdateRuntimeInput", {
    description: "Changes to a runtime. What is left out stays as it is.",
    fields: (t) => ({
      ...endpointChangeFields(t),
      maxConcurrency: t.int({ description: CONCURRENCY }),
      headers: t.field({ type: [HeaderInput], description: "Replaces all of its headers." }),
    }),
  }),
  payload: RuntimePayload,
  run: updateRuntime,
});
