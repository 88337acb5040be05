import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { JsonObject } from "../base/json.ts";
import { readVariable } from "../base/settings.ts";

/** CI services check out a bare commit, and name its branch here: GitHub (pull request, push), GitLab, and others. */
const BRANCH_VARIABLES = [
  "GITHUB_HEAD_REF",
  "GITHUB_REF_NAME",
  "CI_COMMIT_REF_NAME",
  "BUILDKITE_BRANCH",
  "BRANCH_NAME",
];

async function git(folder: string, ...args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)("git", args, { cwd: folder }).catch(() => null);
  return result?.stdout.trim() || undefined;
}

/** The branch and commit of the repository that holds `folder`. Outside one, whatever the CI service says. */
export async function describeCheckout(folder: string): Promise<JsonObject> {
  const [current, commit] = await Promise.all([
    git(folder, "branch", "--show-current"),
    git(folder, "rev-parse", "--verify", "HEAD"),
  ]);
  const branch = current ?? BRANCH_VARIABLES.map(readVariable).find(Boolean);
  return { ...(branch && { branch }), ...(commit && { commit }) };
}
