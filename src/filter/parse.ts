import { AssayError } from "../base/errors.ts";
import { toStorable } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { requireWithin } from "../base/validate.ts";
import { parse, SyntaxError as GrammarError } from "./generated/parser.js";
import { nodesOf, pathsOf, typeOf, type Condition, type FieldPath, type Value, type ValueType } from "./syntax.ts";

/** What a text is parsed for. */
export interface FilterUse {
  /** How many experiments `experiments[i]` may pick from. */
  experimentCount: number;
  /** The argument that holds the text, for errors. */
  field: string;
}

interface Problem {
  at: number;
  message: string;
}

const TYPE_WORDS = { boolean: "True or False", number: "a number", text: "text" };

/** None and JSON may meet anything: they fail to match, which is no mistake of the writer's. */
function isFixed(type: ValueType): type is keyof typeof TYPE_WORDS {
  return type !== "none" && type !== "json";
}

function comparisonProblem({ at, operator, left, right }: Extract<Condition, { kind: "comparison" }>): Problem | null {
  const types = [typeOf(left), typeOf(right)].filter(isFixed);
  const [first, second] = types;
  if (operator === "in") {
    const isText = types.every((type) => type === "text");
    return isText ? null : { at, message: 'in looks for text inside text, as in "refund" in output. Use == instead.' };
  }
  if (first && second && first !== second) {
    const fix = "Write numbers without quotes, and text within them.";
    return { at, message: `This compares ${TYPE_WORDS[first]} with ${TYPE_WORDS[second]}. ${fix}` };
  }
  const ordersBooleans = operator !== "==" && types.includes("boolean");
  return ordersBooleans ? { at, message: "True and False have no order. Use == or !=." } : null;
}

function problemOf(node: Condition | Value, experimentCount: number): Problem | null {
  if (node.kind === "comparison") return comparisonProblem(node);
  if (node.kind === "negative" && typeOf(node.of) !== "number" && typeOf(node.of) !== "json") {
    return { at: node.at, message: "Only a number can be negative. Remove the minus sign." };
  }
  if (node.kind === "path" && node.experiment !== null && node.experiment >= experimentCount) {
    const choice = experimentCount === 1 ? "0" : `0 to ${experimentCount - 1}`;
    return { at: node.at, message: `There is no experiments[${node.experiment}]. Pick ${choice}; 0 is the base.` };
  }
  return null;
}

export function refusalAt(text: string, field: string, { at, message }: Problem): AssayError {
  const position = Array.from(text.slice(0, at)).length + 1;
  return new AssayError("BAD_INPUT", `At position ${position}: ${message}`, field);
}

function parseChecked<Tree extends Condition | FieldPath>(text: string, use: FilterUse, build: () => Tree): Tree {
  requireWithin(text.length, LIMITS.filterCharacters, "characters in a filter", use.field);
  const refusal = (problem: Problem) => refusalAt(text, use.field, problem);
  let tree: Tree;
  try {
    tree = build();
  } catch (error) {
    throw error instanceof GrammarError ? refusal({ at: error.location.start.offset, message: error.message }) : error;
  }
  for (const node of nodesOf(tree)) {
    const problem = problemOf(node, use.experimentCount);
    if (problem) throw refusal(problem);
  }
  return tree;
}

const GRAMMAR_OPTIONS = { maxDepth: LIMITS.jsonDepth, toStorable };

/** Null for a blank text, which filters nothing. Refuses with the position, counted from 1, and the fix. */
export function parseCondition(text: string, use: FilterUse): Condition | null {
  if (text.trim() === "") return null;
  return parseChecked<Condition>(text, use, () => parse(text, { ...GRAMMAR_OPTIONS, startRule: "Filter" }));
}

/** One name alone, such as `metadata["segment"]`. */
export function parsePath(text: string, use: FilterUse): FieldPath {
  return parseChecked<FieldPath>(text, use, () => parse(text, { ...GRAMMAR_OPTIONS, startRule: "PathOnly" }));
}

/** A condition that sees the example alone. Null for a blank text. */
export function parseExampleCondition(text: string, field: string): Condition | null {
  const condition = parseCondition(text, { experimentCount: 1, field });
  const isExamples = (path: FieldPath) =>
    "steps" in path.field && path.field.name !== "output" && path.experiment === null;
  if (!condition || pathsOf(condition).every(isExamples)) return condition;
  throw new AssayError(
    "BAD_INPUT",
    "Here a filter sees the example alone. Use input, reference_output or metadata.",
    field,
  );
}
