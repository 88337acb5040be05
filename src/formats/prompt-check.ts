import { AssayError } from "../base/errors.ts";
import { isJsonObject } from "../base/json.ts";
import { formatCount } from "../base/numbers.ts";
import type { ChatMessage, ExampleContent, FilledPrompt, PromptTemplate, RuntimeParameters } from "../base/shapes.ts";
import { valueAtPath } from "./path.ts";
import { allVariables, fillPrompt, templateStatements, variableValue } from "./template.ts";

/** `{name}` and `{{name}`. */
const TOO_FEW_BRACES = /(?<!\{)\{([^{}\r\n]+)\}|\{\{([^{}\r\n]+)\}(?!\})/g;
const FIELDS_SHOWN = 12;
/** A fix may quote the example, so there can be as many as examples. */
const MOST_FINDINGS = 100;

export interface PromptCheck {
  /** Give it every example, in dataset order. Null where the example cannot fill the prompt. */
  inspect(example: ExampleContent): FilledPrompt | null;
  /** One sentence for each kind of fault, with its fix, however many examples have it. */
  problems(): string[];
}

interface Finding {
  fault: string;
  fix: string;
  firstExample: number;
  count: number;
}

function explainMissing(name: string, { input, output, metadata }: ExampleContent): string {
  if (valueAtPath(output, name) !== undefined || valueAtPath({ output }, name) !== undefined) {
    return "It names the reference answer, which a model must not see. Remove it from the prompt, or upload that column as an input.";
  }
  if (valueAtPath(metadata, name) !== undefined) {
    return "It is metadata, and a prompt reads only the input. Upload that column as an input.";
  }
  const fields = isJsonObject(input) ? Object.keys(input) : ["input"];
  const shown = fields.slice(0, FIELDS_SHOWN).join(", ") + (fields.length > FIELDS_SHOWN ? ", ..." : "");
  return `That example's input has: ${shown || "no fields"}. Correct the name, add the field, or write \\{{${name}}} to send the braces as text.`;
}

function explainStatement(statement: string): string {
  return `${statement} would be sent as it is: a prompt has no conditions or loops. Put the text that varies in an input field, or write \\${statement} to send it literally.`;
}

/** Finds, before any call is paid for, what would stop a prompt from rendering or make it send the wrong text. */
export function checkPrompt(
  prompt: PromptTemplate,
  parameters: RuntimeParameters,
  provider: { messageProblem?(messages: ChatMessage[]): string | null } = {},
): PromptCheck {
  const { messages } = prompt;
  const variables = allVariables(prompt, parameters.extra);
  const braced = messages.flatMap(({ content }) => [...content.matchAll(TOO_FEW_BRACES)]);
  const suspects = new Map(braced.map(([written, single, unclosed = ""]) => [(single ?? unclosed).trim(), written]));
  for (const name of variables) suspects.delete(name);
  const findings = new Map<string, Finding>();
  let exampleCount = 0;

  function report(fault: string, explain: () => string, key = fault) {
    const finding = findings.get(key) ?? { fault, fix: explain(), firstExample: exampleCount, count: 0 };
    finding.count += 1;
    if (findings.size < MOST_FINDINGS) findings.set(key, finding);
  }

  function fill({ input }: ExampleContent): FilledPrompt | null {
    try {
      const filled = fillPrompt(prompt, parameters, input);
      const problem = provider.messageProblem?.(filled.messages);
      if (problem) throw new AssayError("BAD_INPUT", problem);
      return filled;
    } catch (error) {
      if (!(error instanceof AssayError)) throw error;
      report("A history, a tool, a schema or an image cannot be sent", () => error.message, error.message);
      return null;
    }
  }

  function inspect(example: ExampleContent) {
    exampleCount += 1;
    const missing = variables.filter((name) => variableValue(example.input, name) === undefined);
    for (const name of missing) report(`{{${name}}} has no value`, () => explainMissing(name, example));
    for (const [name, written] of suspects) {
      if (variableValue(example.input, name) === undefined) continue;
      report(`${written} would be sent as it is, though it names an input field`, () => `Write {{${name}}}.`);
    }
    return missing.length === 0 ? fill(example) : null;
  }

  function describe({ fault, fix, firstExample, count }: Finding): string {
    const share = `${formatCount(count)} of ${formatCount(exampleCount)} examples`;
    return `${fault} in ${share}, first in example ${firstExample}. ${fix}`;
  }

  const statements = messages.flatMap(({ content }) => templateStatements(content)).slice(0, 1);
  return { inspect, problems: () => [...statements.map(explainStatement), ...[...findings.values()].map(describe)] };
}
