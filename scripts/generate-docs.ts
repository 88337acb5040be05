/** Rewrites the parts of the manual that stand between `<!-- generated: NAME -->` and `<!-- end -->`. */
import { glob, readFile, writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { formatBytes, LIMITS } from "../src/base/limits.ts";
import { program } from "../src/cli/program.ts";
import { TOOLS } from "../src/mcp/tools.ts";
import { ROUTES } from "../src/rest/studies/routes.ts";
import { SCORERS } from "../src/scorers/catalogue.ts";

const list = (items: string[]) => items.map((item) => `- ${item}`).join("\n");
const code = (names: Iterable<string>) => [...names].map((name) => `\`${name}\``).join(", ");

function commandsOf(parent: Command, prefix = ""): string[] {
  return parent.commands.flatMap((command) => {
    const name = prefix + command.name();
    return command.commands.length > 0 ? commandsOf(command, `${name} `) : `\`${name}\`: ${command.description()}`;
  });
}

function describeRoute({ method, path, summary }: { method: string; path: string; summary: string }): string {
  const [firstSentence] = summary.split(/(?<=\.) /);
  return `\`${`${method.toUpperCase()} ${path}`.trim()}\`: ${firstSentence}`;
}

/** The options that the page explains once for all scorers. */
const SHARED_OPTIONS = new Set(["output", "extract", "reference", "alternatives", "separator", "question", "context"]);

function scorersOf(type: keyof typeof SCORERS): string {
  return list(
    SCORERS[type].map(({ name, description, options }) => {
      const own = Object.keys(options.shape).filter((option) => !SHARED_OPTIONS.has(option));
      const particular = own.filter((option) => !SCORERS[type].every((other) => option in other.options.shape));
      return `\`${name}\`${particular.length > 0 ? ` (${code(particular)})` : ""}: ${description}`;
    }),
  );
}

const LIMITS_TEXT = [
  "**Files:** {uploadBytes}, gzipped or unpacked; {wholeFileBytes} for a workbook or JSON that is one object; {converterBytes} and {converterSeconds} seconds to convert those or Parquet; {columns} columns; {imageBytes} an image.",
  "**Values:** {valueBytes} for an example, message, study file or part of a result; {descriptionBytes} a description; {fieldBytes} any other field; {nameCharacters} characters a name; {jsonDepth} levels of JSON.",
  "**Requests:** {requestBytes}; {runsPerRequest} runs; {annotationsPerRequest} annotations; {examplesPerEdit} edited examples. Those over {smallBodyBytes} share {bodiesBytes} of memory, {bodiesBytesPerKey} for one key.",
  "**Reads:** {pageSize} rows a page; {openReadsPerKey} reads at once for one key; {readBytes} of memory for all reads.",
  "**GraphQL:** {queryCharacters} characters, {queryTokens} tokens, {queryDepth} levels and a cost of {queryCost}; {answerRows} rows and {answerFields} fields an answer; {operationsPerSocket} operations a socket.",
  "**Studies:** {candidates} candidates, {repetitions} repetitions, {metricsPerExperiment} metrics, {splits} splits.",
  "**Filters:** {filterCharacters} characters, and {filterCombinations} combinations of an example's repetitions; {breakdownGroups} groups a breakdown; {lineageDepth} steps of lineage.",
  "**A score:** {scoringSeconds} seconds of processor time, as much again for each MiB scored, and {scoringBytes} of memory.",
];

function formatLimit(_: string, name: keyof typeof LIMITS): string {
  return name.includes("Bytes") ? formatBytes(LIMITS[name]) : LIMITS[name].toLocaleString("en");
}

const PARTS: Record<string, string> = {
  commands: list(commandsOf(program)),
  scorers: `The built-in scorers, with their own options:\n\n${scorersOf("BUILTIN")}\n\nThese need a \`judge\`, and take \`temperature\` and \`maxTokens\`:\n\n${scorersOf("LLM_JUDGE")}`,
  routes: list(Object.values(ROUTES).map(describeRoute)),
  tools: `The tools are ${code(TOOLS.keys())}.`,
  limits: list(LIMITS_TEXT.map((text) => text.replaceAll(/\{(\w+)\}/g, formatLimit))),
};

for await (const page of glob("docs/*.md")) {
  const text = await readFile(page, "utf8");
  const filled = text.replaceAll(
    /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
    (_, start: string, name: string, end: string) => `${start}\n\n${PARTS[name]}\n\n${end}`,
  );
  await writeFile(page, filled);
}
