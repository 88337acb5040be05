/**
 * A query's cost has to guess the length of every list that takes no `first`, and a cycle such as
 * study { candidates { study { candidates ... multiplies a wrong guess. This counts the real lengths as they appear.
 */
import {
  defaultFieldResolver,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  locatedError,
  responsePathAsArray,
  type GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionNode,
} from "graphql";
import { LIMITS } from "../base/limits.ts";
import { overLimit } from "./limits.ts";

const fieldCounts = new WeakMap<SelectionNode, number>();
/** By context, of which each operation and each subscription event has its own. */
const answers = new WeakMap<object, { fieldCount: number; refusal?: GraphQLError }>();

function countFields(nodes: readonly SelectionNode[], fragments: GraphQLResolveInfo["fragments"]): number {
  let total = 0;
  for (const node of nodes) {
    const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? (fragments[node.name.value] ?? {}) : node;
    const count = fieldCounts.get(node) ?? (selectionSet ? countFields(selectionSet.selections, fragments) : 1);
    fieldCounts.set(node, count);
    total += count;
  }
  return total;
}

function admit(list: unknown, ctx: object, info: GraphQLResolveInfo): unknown {
  if (!Array.isArray(list)) return list;
  const answer = answers.get(ctx) ?? { fieldCount: 0 };
  answers.set(ctx, answer);
  answer.fieldCount += list.length * countFields(info.fieldNodes, info.fragments);
  if (answer.fieldCount <= LIMITS.answerFields) return list;
  // Made once: every list that is still on its way fails with it.
  answer.refusal ??= locatedError(
    overLimit(LIMITS.answerFields, "fields in an answer", "Ask for smaller pages, or for fewer fields."),
    info.fieldNodes,
    responsePathAsArray(info.path),
  );
  throw answer.refusal;
}

function counting(resolve: GraphQLFieldResolver<unknown, object>): GraphQLFieldResolver<unknown, object> {
  return (parent, args, ctx, info) => {
    const list = resolve(parent, args, ctx, info);
    return list instanceof Promise ? list.then((items) => admit(items, ctx, info)) : admit(list, ctx, info);
  };
}

export function limitAnswerSize(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((candidate) => !isIntrospectionType(candidate))) {
    for (const field of Object.values(type.getFields())) {
      if (isListType(getNullableType(field.type))) field.resolve = counting(field.resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}
