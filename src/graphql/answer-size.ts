/**
 * A query's cost has to guess the length of every list that takes no `first`, and a cycle such as
 * study { candidates { study { candidates ... multiplies a wrong guess. This counts the real lengths as they appear.
 */
import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isCompositeType,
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
/** Keyed by context: each operation, and each event of a subscription, has its own. */
const answers = new WeakMap<object, { rowCount: number; fieldCount: number; refusal?: GraphQLError }>();

function countFields(nodes: readonly SelectionNode[], fragments: GraphQLResolveInfo["fragments"]): number {
  let total = 0;
  for (const node of nodes) {
    const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? (fragments[node.name.value] ?? {}) : node;
    const count =
      fieldCounts.get(node) ??
      Number(node.kind === Kind.FIELD) + countFields(selectionSet?.selections ?? [], fragments);
    fieldCounts.set(node, count);
    total += count;
  }
  return total;
}

function admit(list: unknown, ctx: object, info: GraphQLResolveInfo): unknown {
  if (!Array.isArray(list)) return list;
  const answer = answers.get(ctx) ?? { rowCount: 0, fieldCount: 0 };
  answers.set(ctx, answer);
  answer.rowCount += list.length;
  answer.fieldCount += list.length * countFields(info.fieldNodes, info.fragments);
  if (answer.rowCount <= LIMITS.answerRows && answer.fieldCount <= LIMITS.answerFields) return list;
  // Made once: every list that is still on its way fails with it.
  answer.refusal ??= locatedError(
    answer.rowCount > LIMITS.answerRows
      ? overLimit(LIMITS.answerRows, "rows in an answer, over all of its lists", "Ask for smaller pages.")
      : overLimit(LIMITS.answerFields, "fields in an answer", "Ask for smaller pages, or for fewer fields."),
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
      const hasRows = isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type));
      if (hasRows) field.resolve = counting(field.resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}
