/**
 * One process that runs a user's file, a call at a time, so that a crash or a hang costs that call alone. They talk on
 * descriptor 3, which printing cannot disturb. A request is a line of JSON. A reply is a line of "=" and JSON, or of "!"
 * and the reason as a JSON string. The first reply says whether the file has loaded. After a result's JSON come a tab,
 * and a list of the files that the process has imported since its last result.
 */
import { spawn, type ChildProcess } from "node:child_process";
import { extname, join, resolve } from "node:path";
import type { Duplex } from "node:stream";
import { toText, tryParseJson } from "../../base/json.ts";
import type { CodeFunction } from "../../base/own-code.ts";
import { PACKAGE_ROOT } from "../../base/package.ts";
import { readVariable } from "../../base/settings.ts";

export const CODE_EXTENSIONS = [".py", ".js", ".mjs", ".ts"];

const LOAD_MS = 300_000;
const LAST_WORDS_CHARACTERS = 1000;
/**
 * How long to wait after an exit for the rest of its output. The pipes may never close, if its own child holds them.
 */
const LAST_WORDS_MS = 100;

function commandOf(file: string): [program: string, ...args: string[]] {
  if (extname(file) !== ".py") return [process.execPath, join(PACKAGE_ROOT, "bin", "host.js")];
  return [readVariable("ASSAY_PYTHON") ?? "python3", "-u", join(PACKAGE_ROOT, "bin", "host.py")];
}

export class Child {
  readonly loaded: Promise<unknown>;
  hasEnded = false;
  /** The files that came with the last result. */
  imported: string[] = [];
  readonly #process: ChildProcess;
  readonly #channel: Duplex;
  #reply = Promise.withResolvers<string>();
  #printed = "";
  #isKilled = false;

  /** With "locate", Python says where modules are, and calls no function of the file. */
  constructor(file: string, kind: CodeFunction | "locate") {
    const [program, ...args] = commandOf(file);
    this.loaded = this.#reply.promise;
    // Its own process group keeps Ctrl-C from looking like a crash, and lets one kill end all that it started.
    this.#process = spawn(program, [...args, resolve(file), kind], {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      detached: true,
    });
    this.#process.on("error", ({ code }: NodeJS.ErrnoException) => {
      this.#end(`${program} could not be started (${code}). Install it, or name your Python in ASSAY_PYTHON.`);
    });
    this.#process.on("exit", (code, signal) => {
      this.hasEnded = true;
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      setTimeout(() => this.#end(`Its process ${how}.\n${this.#printed}`.trim()), LAST_WORDS_MS);
    });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.#printed = (this.#printed + text).slice(-LAST_WORDS_CHARACTERS);
        process.stderr.write(text);
      });
    }
    this.#channel = this.#process.stdio[3] as Duplex;
    let line = "";
    // The exit says why a write failed.
    this.#channel.on("error", () => {});
    this.#channel.setEncoding("utf8").on("data", (chunk: string) => {
      line += chunk;
      if (!chunk.endsWith("\n")) return;
      const [json = "", files = "[]"] = line.slice(1, -1).split("\t");
      this.imported = (tryParseJson(files) ?? []) as string[];
      if (line.startsWith("=")) this.#reply.resolve(json);
      else this.#reply.reject(new Error(toText(tryParseJson(json) ?? line)));
      line = "";
    });
  }

  /** Both are JSON text. */
  ask(request: string): Promise<string> {
    this.#reply = Promise.withResolvers<string>();
    this.#printed = "";
    this.#channel.write(`${request}\n`);
    return this.#reply.promise;
  }

  kill(): void {
    this.#end("It was stopped.");
  }

  #end(reason: string): void {
    this.hasEnded = true;
    this.#reply.reject(new Error(reason));
    const { pid, stdio } = this.#process;
    if (this.#isKilled) return;
    this.#isKilled = true;
    for (const stream of stdio) stream?.destroy();
    try {
      if (pid) process.kill(-pid, "SIGKILL");
    } catch {
      // Nothing of its group is left.
    }
  }
}

/** Kills the host where the work takes too long, or is no longer wanted. */
export async function within<Result>(
  host: Pick<Child, "kill">,
  work: Promise<Result>,
  ms: number,
  late: string,
  signal?: AbortSignal,
) {
  const { promise, reject } = Promise.withResolvers<never>();
  function stop() {
    reject(new Error(late));
    host.kill();
  }
  const timer = setTimeout(stop, ms);
  signal?.addEventListener("abort", stop);
  try {
    return await Promise.race([promise, work]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

export function whileLoading<Result>(child: Child, file: string, work: Promise<Result>): Promise<Result> {
  return within(child, work, LOAD_MS, `${file} did not load within ${LOAD_MS / 1000} seconds.`);
}
