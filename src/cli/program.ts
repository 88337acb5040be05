/** Every command and flag. A command's code is loaded when it runs, so client commands never load the server. */
import { Command } from "commander";
import { VERSION } from "../base/package.ts";
import { adoptFlags } from "../base/settings.ts";

export const program = new Command("assay")
  .description("Find out which prompt, model or setting is better on your own data.")
  .version(VERSION)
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
    .option("--secrets-dir <folder>", "where file:// secrets are looked up (default: /run/secrets)")
    .optionsGroup("Options:");
}

function serverCommand(usage: string, description: string): Command {
  return databaseCommand(program, usage, description)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--port <number>", "the port to listen on; 0 takes a free one (default: 8000)")
    .option("--allowed-origins <origins>", "other sites that may call from a browser, separated by commas");
}

serverCommand("serve", "serve the pages and the APIs, and run studies")
  .option("--no-worker", "leave the running of studies to `assay worker`")
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));
