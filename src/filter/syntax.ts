/** The tree that `grammar.peggy` builds. `at` is an offset into the text, for error messages. */

/** A key of an object, or an index of a list, where -1 is the last. */
export type Step = string | number;

export type Field =
  | { name: "input" | "reference_output" | "metadata" | "output"; steps: Step[] }
  | { name: "error" | "finish_reason" | "answered_model" | "latency_ms" }
  | { name: "score" | "label" | "explanation" | "scoring_error" | "mean"; annotation: string };

export interface FieldPath {
  kind: "path";
  at: number;
  /** The i of `experiments[i]`; null for a bare name. */
  experiment: number | null;
  field: Field;
}

export type Value =
  | FieldPath
  | { kind: "none"; at: number }
  | { kind: "boolean"; at: number; value: boolean }
  /** Kept as written, since a double would round an id such as 9007199254740993. */
  | { kind: "number"; at: number; digits: string }
  | { kind: "text"; at: number; value: string }
  | { kind: "negative"; at: number; of: Value };

export type Operator = "==" | "<" | "<=" | ">" | ">=" | "in";

/** `!=`, `not in` and `is not` arrive as `not`, `is None` as `==`, and `a < b < c` as `and`. */
export type Condition =
  | { kind: "and" | "or"; at: number; of: Condition[] }
  | { kind: "not"; at: number; of: Condition }
  | { kind: "comparison"; at: number; operator: Operator; left: Value; right: Value }
  | Extract<Value, { kind: "boolean" }>;

/** A `json` value may turn out to be any of the others, or a list or an object. */
export type ValueType = "none" | "boolean" | "number" | "text" | "json";

export function typeOf(value: Value): ValueType {
  if (value.kind === "negative") return "number";
  if (value.kind !== "path") return value.kind;
  const { field } = value;
  if ("steps" in field) return "json";
  return field.name === "latency_ms" || field.name === "score" || field.name === "mean" ? "number" : "text";
}

/** The node and everything under it, in the order written. */
export function nodesOf(node: Condition | Value): (Condition | Value)[] {
  if (node.kind === "comparison") return [node, ...nodesOf(node.left), ...nodesOf(node.right)];
  return "of" in node ? [node, ...[node.of].flat().flatMap(nodesOf)] : [node];
}

export function pathsOf(node: Condition | Value): FieldPath[] {
  return nodesOf(node).filter((part) => part.kind === "path");
}
