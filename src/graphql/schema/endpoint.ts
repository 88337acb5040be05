/** The fields that runtimes and evaluation providers have in common. */
import type { ArgBuilder, ObjectFieldBuilder } from "@pothos/core";
import { SCOPES } from "../../base/vocabulary.ts";
import { readProjects } from "../../core/access/projects.ts";
import { readLabels, type EndpointTable, type SavedEndpoint } from "../../core/assets/endpoints.ts";
import { readRuntimes } from "../../core/assets/runtimes.ts";
import { DEFAULT_MAX_CONCURRENCY, DEFAULT_TIMEOUT_MS } from "../../providers/endpoint.ts";
import { builder, type InputFields, type SchemaTypes } from "../builder.ts";
import { pageArgs } from "./connection.ts";
import { ProjectRef } from "./refs.ts";

const NAME = "What people choose it by.";
const SECRET_REF = "Where the server finds the key: env://NAME or file://NAME. Never the key itself.";
const TIMEOUT = "How long one attempt may take.";

const ScopeEnum = builder.enumType("Scope", {
  description: "Who can use it: every project, or one.",
  values: SCOPES,
});

export function endpointFields<Row extends SavedEndpoint & { runtimeId?: number | null }>(
  t: ObjectFieldBuilder<SchemaTypes, Row>,
  table: EndpointTable,
) {
  // A judge's URL and key are its runtime's.
  const addressOf = async (row: Row, ctx: SchemaTypes["Context"]): Promise<SavedEndpoint> =>
    row.runtimeId ? ctx.follow(readRuntimes, row.runtimeId) : row;
  return {
    name: t.string({ description: NAME, resolve: (row) => row.name }),
    label: t.string({
      description: "Its name, followed by a number where a project can use another of that name.",
      resolve: (row, _, ctx) => ctx.load(readLabels, row, table),
    }),
    baseUrl: t.string({
      nullable: true,
      description: "Where calls go. Null for the provider's own URL, or where nothing is called.",
      resolve: async (row, _, ctx) => (await addressOf(row, ctx)).baseUrl,
    }),
    secretRef: t.string({
      nullable: true,
      description: `${SECRET_REF} Null means that no key is sent.`,
      resolve: async (row, _, ctx) => (await addressOf(row, ctx)).secretRef,
    }),
    timeoutMs: t.int({ description: TIMEOUT, resolve: (row) => row.timeoutMs }),
    enabled: t.boolean({ description: "Whether it may be used.", resolve: (row) => row.enabled }),
    scope: t.field({
      type: ScopeEnum,
      description: "Who can use it.",
      resolve: (row) => (row.projectId === null ? "ORGANIZATION" : "PROJECT"),
    }),
    project: t.field({
      type: ProjectRef,
      nullable: true,
      description: "The one project that can use it. Null where the organization shares it.",
      resolve: ({ projectId }, _, ctx) => (projectId === null ? null : ctx.follow(readProjects, projectId)),
    }),
    createdAt: t.field({ type: "DateTime", description: "When it was created.", resolve: (row) => row.createdAt }),
    createdBy: t.string({
      nullable: true,
      description: "The name of the key that created it. Null on a server without keys.",
      resolve: (row) => row.createdBy,
    }),
  };
}

const DEFAULTS = { timeoutMs: DEFAULT_TIMEOUT_MS, maxConcurrency: DEFAULT_MAX_CONCURRENCY };

builder.queryField("endpointDefaults", (t) =>
  t.field({
    type: builder.objectRef<typeof DEFAULTS>("EndpointDefaults").implement({
      description: "The limits of a runtime or an evaluation provider that is given none.",
      fields: (field) => ({
        timeoutMs: field.exposeInt("timeoutMs", { description: TIMEOUT }),
        maxConcurrency: field.exposeInt("maxConcurrency", { description: "A runtime's most calls at once." }),
      }),
    }),
    description: "What to send to put a limit back, since an update keeps one that is left out or null.",
    resolve: () => DEFAULTS,
  }),
);

export function endpointListArgs(arg: ArgBuilder<SchemaTypes>) {
  return {
    ...pageArgs(arg),
    projectId: arg.id({ description: "Only those that this project can use: its own, and the shared ones." }),
    enabled: arg.boolean({ description: "Only the enabled ones, or only the others." }),
  };
}

export function newEndpointFields(t: InputFields) {
  return {
    projectId: t.id({ description: "Keeps it to this project, whatever `scope` says." }),
    scope: t.field({
      type: ScopeEnum,
      defaultValue: "ORGANIZATION",
      description: "PROJECT keeps it to `projectId`, else the key's project, else the default one.",
    }),
    name: t.string({ required: true, description: NAME }),
    baseUrl: t.string({ description: "Where calls go. OPENAI, ANTHROPIC and GOOGLE have their own by default." }),
    secretRef: t.string({ description: `${SECRET_REF} Without one, no key is sent.` }),
    timeoutMs: t.int({ description: `${TIMEOUT} Five minutes by default, an hour at most.` }),
    enabled: t.boolean({
      defaultValue: true,
      description: "An enabled one is saved only if its connection test passes. Five rate limits in a row fail it.",
    }),
  };
}

export function endpointChangeFields(t: InputFields) {
  return {
    id: t.id({ required: true, description: "The one to change." }),
    name: t.string({ description: NAME }),
    secretRef: t.string({ description: `${SECRET_REF} Null removes it.` }),
    timeoutMs: t.int({ description: TIMEOUT }),
    enabled: t.boolean({ description: "If it is enabled after the change, its connection test must pass." }),
  };
}
