import { GraphQLError, Kind, valueFromASTUntyped, type ConstValueNode, type NullValueNode } from "graphql";
import { z } from "zod";
import { orderedObject, parseJson, type Json } from "../../base/json.ts";
import { builder } from "../builder.ts";

const isoDateTime = z.iso.datetime({ offset: true });

builder.scalarType("DateTime", {
  description: "An instant in ISO 8601, with its time zone: 2027-01-31T09:30:00.000Z.",
  serialize: (date) => date.toISOString(),
  parseValue(value) {
    const parsed = isoDateTime.safeParse(value);
    if (parsed.success) return new Date(parsed.data);
    const message = "Write a time in ISO 8601 with its time zone, such as 2027-01-31T09:30:00Z.";
    throw new GraphQLError(message, { extensions: { code: "BAD_INPUT" } });
  },
});

/** graphql-js turns a variable inside a literal into a literal. This node holds its value instead, so nothing is lost. */
type CarriedValue = NullValueNode & { carried: Json };

function jsonFromLiteral(node: ConstValueNode | CarriedValue): Json {
  if ("carried" in node) return node.carried;
  if (node.kind === Kind.INT || node.kind === Kind.FLOAT) return parseJson(node.value);
  if (node.kind === Kind.LIST) return node.values.map(jsonFromLiteral);
  if (node.kind !== Kind.OBJECT) return valueFromASTUntyped(node) as Json;
  return orderedObject(node.fields.map((field) => [field.name.value, jsonFromLiteral(field.value)]));
}

builder.scalarType("JSON", {
  description: "Any JSON value. The order of keys, and integers beyond 2^53, are kept.",
  serialize: (value) => value,
  parseValue: (value) => value as Json,
  coerceInputValue: (value) => value as Json,
  coerceInputLiteral: jsonFromLiteral,
  valueToLiteral: (value): CarriedValue => ({ kind: Kind.NULL, carried: value as Json }),
});
