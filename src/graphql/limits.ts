/** The limits on a GraphQL operation, each checked before anything that it bounds is done. */
import { complexityFromQuery, type ComplexityPluginOptions } from "@pothos/plugin-complexity";
import {
  getOperationAST,
  GraphQLError,
  isIntrospectionType,
  Kind,
  Lexer,
  Source,
  TokenKind,
  type ExecutionArgs,
  type ValidationRule,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { AssayError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { formatCount } from "../base/numbers.ts";
import type { SchemaTypes } from "./builder.ts";

/** Room for a JSON literal at its own limit, inside the deepest selection. */
const DEEPEST_BRACKETS = LIMITS.jsonDepth + LIMITS.queryDepth;
const USE_VARIABLES = "Send long values as variables.";

export function overLimit(limit: number, what: string, fix: string): AssayError {
  return new AssayError("LIMIT_EXCEEDED", `The limit is ${formatCount(limit)} ${what}. ${fix}`);
}

/** The parser's own `maxTokens` reports a syntax error, and lets brackets nest until the stack overflows. */
function requireSmallDocument(text: string): void {
  if (text.length > LIMITS.queryCharacters) {
    throw overLimit(LIMITS.queryCharacters, "characters in a query", USE_VARIABLES);
  }
  const lexer = new Lexer(new Source(text));
  let tokens = 0;
  let depth = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    if (++tokens > LIMITS.queryTokens) throw overLimit(LIMITS.queryTokens, "tokens in a query", USE_VARIABLES);
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) depth++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--;
    if (depth > DEEPEST_BRACKETS) {
      throw overLimit(LIMITS.queryDepth, `levels of fields, and ${LIMITS.jsonDepth} of JSON`, "Nest less deeply.");
    }
  }
}

/** Introspection has no cost of its own, and aliases would multiply it at every level. */
const NoIntrospectionAliasesRule: ValidationRule = (context) => ({
  Field(node) {
    const parent = context.getParentType();
    const isIntrospection = node.name.value === "__schema" || (parent && isIntrospectionType(parent));
    if (!isIntrospection || !node.alias || !node.selectionSet) return;
    context.reportError(new GraphQLError(`Select ${node.name.value} without an alias.`, { nodes: node }));
  },
});

function tooCostly({ depth, complexity }: { depth: number; complexity: number }): AssayError {
  if (depth > LIMITS.queryDepth) return overLimit(LIMITS.queryDepth, "levels of fields", "Split the query.");
  const fix = `This one costs ${formatCount(complexity)}. Give its nested lists a smaller \`first\`.`;
  return overLimit(LIMITS.queryCost, "for a query's cost", fix);
}

/** Checked before an operation's first field. Lists without `first` count as short: answer-size.ts bounds those. */
export const costLimits: ComplexityPluginOptions<SchemaTypes> = {
  defaultListMultiplier: 2,
  limit: { depth: LIMITS.queryDepth, complexity: LIMITS.queryCost },
  complexityError: (_kind, cost) => tooCostly(cost),
};

/** A subscription's first field runs with its first event, which may be hours away. */
function requireAffordable({ schema, document, operationName, variableValues }: ExecutionArgs): void {
  const operation = getOperationAST(document, operationName);
  const definitions = document.definitions.filter(
    (node) => node === operation || node.kind === Kind.FRAGMENT_DEFINITION,
  );
  const cost = complexityFromQuery({ ...document, definitions }, { schema, variables: variableValues ?? {} });
  if (cost.depth > LIMITS.queryDepth || cost.complexity > LIMITS.queryCost) throw tooCostly(cost);
}

export const documentLimits: Plugin = {
  onParse({ parseFn, setParseFn }) {
    // Inside the parse function, so that a document from yoga's cache is not checked again.
    setParseFn((source: string | Source, options) => {
      requireSmallDocument(typeof source === "string" ? source : source.body);
      return parseFn(source, options);
    });
  },
  onValidate: ({ addValidationRule }) => addValidationRule(NoIntrospectionAliasesRule),
  onSubscribe: ({ args }) => requireAffordable(args),
};
