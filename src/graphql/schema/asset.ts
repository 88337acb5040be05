/** What datasets, prompts and models have in common: a name, versions, lists of both, and the lifecycle. */
import type { ObjectRef } from "@pothos/core";
import { ASSET_STATUSES } from "../../base/vocabulary.ts";
import { readProjects } from "../../core/access/projects.ts";
import { listAssets, renameAsset, type Asset, type AssetKind } from "../../core/assets/assets.ts";
import { listAssetVersions, listVersions, type AssetVersion } from "../../core/assets/read-versions.ts";
import { setVersionStatus } from "../../core/assets/versions.ts";
import type { Reader } from "../../core/reading.ts";
import { builder, type SchemaTypes } from "../builder.ts";
import { connectionOf, pageArgs, pageCost } from "./connection.ts";
import { defineMutation, IdInput, payloadOf, RenameInput } from "./mutation.ts";
import { namedListArgs, sortOf } from "./named-list.ts";
import { defineNode } from "./node.ts";
import { ProjectRef } from "./refs.ts";

const AssetStatusEnum = builder.enumType("AssetStatus", {
  description:
    "A version starts DRAFT. Candidates take ACTIVE versions, of which an asset may have several, and FROZEN datasets. " +
    "ARCHIVED is final.",
  values: ASSET_STATUSES,
});

export const AssetVersionRef = builder.interfaceRef<AssetVersion & { kind?: AssetKind }>("AssetVersion").implement({
  description: "One version of a dataset, a prompt or a model. Its content never changes; only its status does.",
  resolveType: (version) => `${version.kind}Version`,
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque, safe in a URL path, and the same in GraphQL, REST and MCP." }),
    number: t.exposeInt("number", { description: "From 1, within its asset." }),
    status: t.expose("status", { type: AssetStatusEnum, description: "Where it is in its lifecycle." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    createdBy: t.exposeString("createdBy", {
      nullable: true,
      description: "The name of the key that made it. Null on a server without keys.",
    }),
  }),
});

const DatasetFilter = builder.inputType("DatasetFilter", {
  description: "Picks datasets by name.",
  fields: (t) => ({
    col: t.field({
      type: builder.enumType("DatasetFilterColumn", { description: "What to look in.", values: ["name"] }),
      description: "What to look in.",
    }),
    value: t.string({ description: "Text that the name has, in any case." }),
  }),
});

interface AssetOptions<Version> {
  kind: AssetKind;
  description: string;
  ref: ObjectRef<SchemaTypes, Asset>;
  read: Reader<Asset>;
  versionRef: ObjectRef<SchemaTypes, Version>;
  readLatest: Reader<Version>;
}

/** Implements an asset's type, the link back from its versions, and the lists such as `prompts` and `promptVersions`. */
export function defineAsset<Version extends AssetVersion>(options: AssetOptions<Version>): void {
  const { kind, ref, read, readLatest } = options;
  const versionRef = options.versionRef as ObjectRef<SchemaTypes, AssetVersion>;
  const noun = kind.toLowerCase();
  const AssetConnection = connectionOf(ref);
  const VersionConnection = connectionOf(versionRef);
  const listArgs = namedListArgs(kind);
  const VersionSort = sortOf(`${kind}Version`, ["createdAt"]);

  defineNode(ref, {
    description: options.description,
    read,
    fields: (t) => ({
      name: t.exposeString("name", { description: `Unique among the project's ${noun}s.` }),
      createdAt: t.expose("createdAt", { type: "DateTime", description: "When its first version was made." }),
      project: t.field({
        type: ProjectRef,
        description: "The project that holds it.",
        resolve: (asset, _, ctx) => ctx.follow(readProjects, asset.projectId),
      }),
      versions: t.field({
        type: VersionConnection,
        description: "Its versions.",
        args: { ...pageArgs(t.arg), sort: t.arg({ type: VersionSort, description: "Newest first by default." }) },
        complexity: pageCost,
        resolve: (asset, page, ctx) => ctx.load(listAssetVersions, asset.id, { ...page, kind }),
      }),
      latestVersion: t.field({
        type: versionRef,
        description:
          "Its current version: the one saved last, which is an older one if that content was saved again. " +
          "It is archived only where every version is.",
        resolve: (asset, _, ctx) => ctx.follow(readLatest, asset.id),
      }),
    }),
  });

  builder.objectField(versionRef, noun, (t) =>
    t.field({
      type: ref,
      description: `The ${noun} that this is a version of.`,
      resolve: (version, _, ctx) => ctx.follow(read, version.assetId),
    }),
  );

  defineMutation(`rename${kind}`, {
    description: `Renames a ${noun}. Whatever still uses the old name will no longer find it.`,
    input: RenameInput,
    payload: payloadOf(`${kind}Payload`, noun, ref),
    run: (ctx, input) => renameAsset(ctx, kind, input),
  });

  builder.queryFields((t) => {
    const projectId = () => t.arg.id({ description: "Only those of this project." });
    return {
      [`${noun}s`]: t.field({
        type: AssetConnection,
        description: `The ${noun}s.`,
        args: {
          ...listArgs(t.arg),
          projectId: projectId(),
          name: t.arg.string({ description: "Only this exact name." }),
          ...(kind === "Dataset" && {
            filter: t.arg({ type: DatasetFilter, description: "Phoenix's form of `search`." }),
          }),
        },
        complexity: pageCost,
        resolve: (_, query, ctx) => listAssets(ctx, kind, query),
      }),
      [`${noun}Versions`]: t.field({
        type: VersionConnection,
        description: `The versions of every ${noun}, newest first.`,
        args: {
          ...pageArgs(t.arg),
          projectId: projectId(),
          statuses: t.arg({ type: [AssetStatusEnum], description: "Only those with one of these statuses." }),
        },
        complexity: pageCost,
        resolve: (_, query, ctx) => listVersions(ctx, kind, query),
      }),
    };
  });
}

const AssetVersionPayload = payloadOf("AssetVersionPayload", "version", AssetVersionRef);

defineMutation("activateAssetVersion", {
  description: "Lets candidates use a version. Other active versions stay active.",
  input: IdInput,
  payload: AssetVersionPayload,
  run: (ctx, { id }) => setVersionStatus(ctx, id, "ACTIVE"),
});

defineMutation("archiveAssetVersion", {
  description: "Withdraws a version from new candidates, for good. Nothing is deleted.",
  input: IdInput,
  payload: AssetVersionPayload,
  run: (ctx, { id }) => setVersionStatus(ctx, id, "ARCHIVED"),
});
