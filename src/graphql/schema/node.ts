import type { InterfaceParam, ObjectFieldsShape, ObjectRef } from "@pothos/core";
import { parseId, toId, type Key } from "../../base/ids.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireWithin } from "../../base/validate.ts";
import type { Reader } from "../../core/reading.ts";
import { builder, ID_DESCRIPTION, type SchemaTypes } from "../builder.ts";
import type { GraphQLContext } from "../loaders.ts";

export const NodeRef = builder.nodeInterfaceRef();

interface NodeOptions<Shape> {
  description: string;
  interfaces?: InterfaceParam<SchemaTypes>[];
  fields: ObjectFieldsShape<SchemaTypes, Shape>;
}

interface KeyedNodeOptions<Shape> extends NodeOptions<Shape> {
  keyOf: (node: Shape) => Key;
  load: (ctx: GraphQLContext, key: Key) => Promise<Shape | null>;
}

const loadersByType = new Map<string, (ctx: GraphQLContext, key: Key) => Promise<object | null>>();

/** Implements a type as a Node whose key has several parts. */
export function defineKeyedNode<Shape extends object>(
  ref: ObjectRef<SchemaTypes, Shape>,
  { keyOf, load, description, interfaces = [], fields }: KeyedNodeOptions<Shape>,
): void {
  loadersByType.set(ref.name, load);
  // The `id` of `builder.node` is always a promise, which would make one of every row of a page and all above it.
  builder.objectType(ref, {
    description,
    interfaces: [...interfaces, NodeRef] as never,
    fields: (t) => ({
      id: t.id({ description: ID_DESCRIPTION, resolve: (node) => toId(ref.name, ...keyOf(node)) }),
      ...fields(t),
    }),
  });
}

/** Implements a type as a Node. `read` decides who sees it, since `node` is a second way to everything. */
export function defineNode<Shape extends { id: number }>(
  ref: ObjectRef<SchemaTypes, Shape>,
  { read, ...options }: NodeOptions<Shape> & { read: Reader<NoInfer<Shape>> },
): void {
  defineKeyedNode(ref, { ...options, keyOf: (node) => [node.id], load: (ctx, [id]) => ctx.load(read, id) });
}

/** What a public id names, marked with its type as a field of an interface type needs. */
export async function loadNode(ctx: GraphQLContext, id: string): Promise<object | null> {
  const parsed = parseId(id);
  const node = parsed && (await loadersByType.get(parsed.type)?.(ctx, parsed.key));
  return node ? { ...node, __typename: parsed.type } : null;
}

builder.queryFields((t) => ({
  node: t.field({
    type: NodeRef,
    nullable: true,
    description: "Anything by its id. Null for an id that is unknown, malformed or in a project that you cannot see.",
    args: { id: t.arg.id({ required: true, description: "The id to fetch." }) },
    resolve: (_, { id }, ctx) => loadNode(ctx, id),
  }),
  nodes: t.field({
    type: [NodeRef],
    nullable: { list: false, items: true },
    description: "`node` for each id, in the same order.",
    args: { ids: t.arg.idList({ required: true, description: "Up to 1,000 ids." }) },
    complexity: ({ ids }) => ({ field: 1, multiplier: ids.length }),
    resolve(_, { ids }, ctx) {
      requireWithin(ids.length, LIMITS.pageSize, "ids at once", "ids");
      return ids.map((id) => loadNode(ctx, id));
    },
  }),
}));
