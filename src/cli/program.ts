/** Every command and flag. A command's code is loaded when it runs, so client commands never load the server. */
import { Argument, Command, Option } from "commander";
import { MAX_INTEGER } from "../base/ids.ts";
import { LIMITS } from "../base/limits.ts";
import { PACKAGE_VERSION } from "../base/package.ts";
import { adoptFlags } from "../base/settings.ts";
import { LIST_SORTS, LIST_TYPES } from "../sdk/listing.ts";
import {
  collectMetadata,
  collectShare,
  collectText,
  collectThreshold,
  parseDollars,
  parseTolerance,
  parseRole,
  wholeNumber,
} from "./flag-values.ts";

export const program = new Command("assay")
  .description("Find out which prompt, model or setting is better on your own data.")
  .version(PACKAGE_VERSION)
  .exitOverride()
  .showHelpAfterError("Add --help to see the options.")
  .hook("preAction", (_program, command) => adoptFlags(command.opts()));

function databaseCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .optionsGroup("Settings, each also a variable such as ASSAY_DATA_DIR:")
    .option("--data-dir <folder>", "where the embedded database is kept")
    .option("--database-url <url>", "your own PostgreSQL, in place of the embedded one")
    .option("--postgres-bin <folder>", 'the programs that run the embedded database, or "packaged"')
    .option("--read-timeout <seconds>", "how long one read may take in the database (default: 60)")
    .option("--secrets-dir <folder>", "where file:// secrets are looked up (default: /run/secrets)")
    .optionsGroup("Options:");
}

function serverCommand(usage: string, description: string): Command {
  return databaseCommand(program, usage, description)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--port <number>", "the port to listen on; 0 takes a free one (default: 8000)")
    .option("--allowed-origins <origins>", "other sites that may call from a browser, separated by commas");
}

function clientCommand(usage: string, description: string, parent = program): Command {
  return databaseCommand(parent, usage, description).option(
    "--url <address>",
    "the server to use (default: the one on the data folder, started for the duration if need be)",
  );
}

function withReportOptions(command: Command): Command {
  return command
    .option("--markdown [file]", "write the report as Markdown, to the file or else to stdout")
    .option("--json", "print the results as JSON")
    .hook("preAction", () => {
      const { json, markdown } = command.opts();
      if (json && markdown === true) command.error("error: --json uses stdout, so give --markdown a file");
    });
}

function withGateOptions(command: Command): Command {
  return withReportOptions(command)
    .option("--min <metric=value>", "fail below this score; may be repeated", collectThreshold)
    .option("--max <metric=value>", "fail above this score; may be repeated", collectThreshold)
    .option(
      "--max-drop <metric=value>",
      "fail when worse than the baseline by more; may be repeated",
      collectThreshold,
    );
}

serverCommand("demo", "run the example study, which needs no network or key, and keep serving").action(async () =>
  (await import("./commands/demo.ts")).demo(),
);

withGateOptions(
  clientCommand("run <study-file>", "run a study, and print its scores and leaderboard")
    .option("--plan", "check the file and show the plan, but do not run it")
    .option("--split <name>", "run only this split; may be repeated", collectText)
    .option("--filter <condition>", "run only the examples that match")
    .option("--limit <count>", "run a sample, which is the same each time", wholeNumber(1, MAX_INTEGER))
    .option("--repetitions <count>", "calls for each example", wholeNumber(1, LIMITS.repetitions))
    .option("--max-cost-usd <dollars>", "cap what candidates and judges cost together", parseDollars)
    .option("--early-stopping", "drop candidates once they are clearly outscored")
    .option("--no-early-stopping", "run every example, whatever the file says")
    .option("--stop-when-decided", "stop early, and end the study once one candidate is left")
    .option("--tolerance <score>", "stop early, and end once one candidate is within this of the best", parseTolerance)
    .option("--reuse-outputs", "use stored outputs and scores in place of identical calls")
    .option("--no-reuse-outputs", "make every call, whatever the file says")
    .option("--metadata <key=value>", "record this on the study and its experiments; may be repeated", collectMetadata)
    .option(
      "--baseline <baseline>",
      "gate each candidate against a candidate's name, an experiment's id or branch=NAME",
    ),
).action(async (path, options) => (await import("./commands/run.ts")).run(path, options));

withGateOptions(
  clientCommand("resume <study-file-or-id>", "finish a study that was cut short, and retry its failed calls")
    .option("--study <id>", "with a file, which study (default: the newest of the file's name)")
    .option("--max-cost-usd <dollars>", "a new cap, which counts what was spent before", parseDollars)
    .option("--baseline <baseline>", "as for run"),
).action(async (what, options) => (await import("./commands/resume.ts")).resume(what, options));

withGateOptions(
  clientCommand("compare", "gate one experiment against another: exit 1 if it is worse, 2 if that cannot be told")
    .argument("<base>", "an experiment's id, a candidate's name, or branch=NAME")
    .argument("<new>", "an experiment's id, or its name for the newest of that name"),
).action(async (base, next, options) => (await import("./commands/compare.ts")).compare(base, next, options));

withReportOptions(
  clientCommand("report <study-id>", "print a study's results again, with what its reviews found"),
).action(async (id, options) => (await import("./commands/report.ts")).report(id, options));

clientCommand("list", "list studies, datasets, prompts, models or experiments, with their ids")
  .addArgument(new Argument("[what]", "what to list").choices(Object.keys(LIST_TYPES)).default("studies"))
  .option("--search <text>", "only those that have this in their name")
  .addOption(new Option("--sort <order>", "which come first").choices(LIST_SORTS).default("newest"))
  .option("--limit <count>", "how many (default: 50)", wholeNumber(0, MAX_INTEGER))
  .option("--json", "print them as JSON")
  .action(async (what, options) => (await import("./commands/list.ts")).list(what, options));

clientCommand("export", "write out an experiment's results, or a dataset's examples")
  .argument("<what>", "the id of an experiment, a candidate or a dataset version, or a dataset's name")
  .addOption(new Option("--format <format>", "by default the output file's, else jsonl").choices(["jsonl", "csv"]))
  .option("-o, --output <file>", "write to this file, not to stdout")
  .action(async (what, options) => (await import("./commands/export.ts")).exportData(what, options));

const dataset = program.command("dataset").description("keep a dataset, given by its name or a version's id");
const datasetCode = () => import("./commands/dataset.ts");

function versionCommand(usage: string, description: string): Command {
  return clientCommand(usage, description, dataset).option("--json", "print the version as JSON");
}

versionCommand("upload <file>", "make a dataset, or its next version, from a file")
  .option("--name <name>", "the dataset (default: the file's name)")
  .option("--id <column>", "the column that identifies an example")
  .option("--input <column>", "a column that prompts may use; may be repeated", collectText)
  .option("--output <column>", "a column of the reference answer; may be repeated", collectText)
  .option("--metadata <column>", "a column for filters and breakdowns; may be repeated", collectText)
  .option("--split-column <column>", "the column that names each row's split")
  .option("--columns <name>", "name the columns of a file with no header; repeat it for each", collectText)
  .option("--header", "the first row is the header, though it reads like data")
  .option("--rows <path>", "where a JSON file has its rows")
  .option("--sheet <name>", "the workbook's sheet")
  .action(async (path, options) => (await datasetCode()).upload(path, options));

versionCommand("show <dataset>", "print its size, its splits, and how often each was used").action(
  async (what, options) => (await datasetCode()).show(what, options),
);

clientCommand("examples <dataset>", "print examples with their ids, as JSON Lines", dataset)
  .option("--split <name>", "only this split")
  .option("--filter <condition>", "only those that match")
  .option("--search <text>", "only those that have this text")
  .action(async (what, options) => (await datasetCode()).examples(what, options));

versionCommand(
  "edit <dataset> <file>",
  "make the next version from a YAML or JSON file of add, change and remove",
).action(async (what, path, options) => (await datasetCode()).edit(what, path, options));

versionCommand("divide <dataset>", "make the next version, divided into splits at random")
  .argument("<split=weight...>", "such as dev=80 test=20", collectShare)
  .option("--seed <number>", "the same seed gives the same division (default: 0)", wholeNumber(0, MAX_INTEGER))
  .option("--keep-assigned", "divide only the examples that are in none of these splits yet")
  .action(async (what, shares, options) => (await datasetCode()).divide(what, shares, options));

clientCommand("diff <dataset>", "print the examples that differ from another version, as JSON Lines", dataset)
  .argument("[base]", "that version's id (default: the one that it followed)")
  .action(async (what, base) => (await datasetCode()).diff(what, base));

clientCommand("delete <what>", "show what goes with a dataset, a study or anything unused, and delete it for good")
  .option("--yes", "delete it; without this, only show what would go, and exit with 2")
  .action(async (what, options) => (await import("./commands/manage.ts")).deleteForGood(what, options));

clientCommand("rename <what> <name>", "rename a dataset, or the study, prompt or model with this id").action(
  async (what, name) => (await import("./commands/manage.ts")).rename(what, name),
);

serverCommand("serve", "serve the pages and the APIs, and run studies")
  .option("--no-worker", "leave the running of studies to `assay worker`")
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

databaseCommand(program, "worker", "only run studies, beside any number of other workers")
  .option(
    "--concurrency <count>",
    "the most calls open at once, to all endpoints (default: 1024)",
    wholeNumber(1, 100_000),
  )
  .option("--metrics-port <number>", "serve /metrics on this port", wholeNumber(0, 65_535))
  .option("--host <address>", "the address for --metrics-port (default: 127.0.0.1)")
  .action(async (options) => (await import("./commands/worker.ts")).work(options));

const keys = program.command("keys").description("manage API keys, directly on the database");

databaseCommand(keys, "create", "make a key and print it, once")
  .argument("[name]", "the same as --name")
  .option("--name <name>", "who or what will use it", "admin")
  .option("--role <role>", "viewer, reviewer, editor or admin", parseRole, "ADMIN")
  .option("--project <name>", "the one project that it may see (default: all)")
  .option("--json", "print the key as JSON")
  .action(async (name, options) =>
    (await import("./commands/keys.ts")).createKey({ ...options, ...(name && { name }) }),
  );

databaseCommand(keys, "list", "list the keys")
  .option("--json", "print them as JSON")
  .action(async (options) => (await import("./commands/keys.ts")).listKeys(options));

databaseCommand(keys, "revoke <id-or-name>", "revoke a key, for good").action(async (key) =>
  (await import("./commands/keys.ts")).revokeKey(key),
);

databaseCommand(program, "db-url", "print the embedded database's address, for pg_dump or psql")
  .addHelpText(
    "after",
    "\nThe address holds the password. A database that this starts stops after a minute with no connection.",
  )
  .action(async () => (await import("./commands/db-url.ts")).printDatabaseUrl());

clientCommand("mcp", "serve the MCP tools over stdio, for an agent").action(async () =>
  (await import("./commands/mcp.ts")).serveMcp(),
);
