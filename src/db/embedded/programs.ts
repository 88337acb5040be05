/** Runs PostgreSQL's own programs on a data folder, as an account that they accept. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join, parse } from "node:path";
import { text } from "node:stream/consumers";
import { readVariable } from "../../base/settings.ts";

export interface SystemAccount {
  uid: number;
  gid: number;
}

export interface Invocation {
  binDir: string;
  /** Null runs the program as ourselves. */
  account: SystemAccount | null;
  /** The cluster's folder, where the program works on one. */
  clusterDir?: string;
  input?: string;
  /** For a program that leaves a server behind. On Windows that would inherit its pipes, and they would never close. */
  hasNoPipes?: boolean;
}

/** The name under which a program that runs as `account` reaches its cluster. */
export function clusterPath({ account, clusterDir = "" }: Invocation): string {
  // An unprivileged account cannot walk through a root-only parent such as /root, but it can use an open descriptor.
  return account && process.platform === "linux" ? "/proc/self/fd/3/." : clusterDir;
}

export async function runProgram(
  invocation: Invocation,
  program: string,
  args: string[],
): Promise<{ ok: boolean; output: string }> {
  const { binDir, account, clusterDir, input, hasNoPipes } = invocation;
  const pipe = hasNoPipes ? "ignore" : "pipe";
  const descriptor = account && clusterDir ? openSync(clusterDir, "r") : "ignore";
  try {
    const child = spawn(join(binDir, program), args, {
      ...account,
      cwd: parse(binDir).root,
      // The server outlives us and runs as someone else: it gets none of our secrets, and none of the user's PG* settings.
      env: { PGDATA: clusterPath(invocation), LC_ALL: "C", TZ: "UTC", ComSpec: readVariable("ComSpec") },
      stdio: [pipe, pipe, pipe, descriptor],
      windowsHide: true,
    });
    child.stdin?.on("error", () => {}).end(input);
    const outputs = [child.stdout, child.stderr].filter((stream) => stream !== null).map((stream) => text(stream));
    const [[code], ...texts] = await Promise.all([once(child, "exit"), ...outputs]);
    return { ok: code === 0, output: texts.join("").trim() };
  } finally {
    if (descriptor !== "ignore") closeSync(descriptor);
  }
}
