import { execFile } from "node:child_process";
import { realpath } from "node:fs/promises";
import { basename, dirname, relative } from "node:path";
import { promisify } from "node:util";
import { readVariable } from "../base/settings.ts";

/** CI services check out a bare commit, and name its branch here: GitHub (pull request, push), GitLab, and others. */
const BRANCH_VARIABLES = [
  "GITHUB_HEAD_REF",
  "GITHUB_REF_NAME",
  "CI_COMMIT_REF_NAME",
  "BUILDKITE_BRANCH",
  "BRANCH_NAME",
];

/** The branch that a pull request is to join. One from a fork may have the same name, and is not that branch. */
const TARGET_VARIABLES = [
  "GITHUB_BASE_REF",
  "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
  "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
];

/** Null where git fails, or is not installed. */
async function git(folder: string, ...args: string[]): Promise<string | null> {
  const options = ["--literal-pathspecs", "--no-optional-locks"];
  const result = await promisify(execFile)("git", [...options, ...args], { cwd: folder, maxBuffer: Infinity }).catch(
    () => null,
  );
  return result?.stdout.trim() ?? null;
}

/** The files with that ending in the folder's repository, but for those that it ignores. None outside a repository. */
export async function listFiles(folder: string, ending: string): Promise<string[]> {
  const top = await git(folder, "rev-parse", "--show-toplevel");
  const listed = top && (await git(top, "ls-files", "-z", "--cached", "--others", "--exclude-standard"));
  const names = (listed ?? "").split("\0").filter((name) => name.endsWith(ending));
  return names.toSorted().map((name) => `${top}/${name}`);
}

async function hasChanges(folder: string): Promise<boolean> {
  return (await git(folder, "status", "--porcelain", "--untracked-files=no")) !== "";
}

/**
 * Whether a tracked file has changed, or one of `files` is not tracked. Of other untracked files only `imports` count,
 * unless git ignores them, as it does what is built.
 */
async function isDirty(start: string, files: string[], imports: string[]): Promise<boolean> {
  if (imports.length > 0 && (await git(start, "ls-files", "--others", "--exclude-standard", "--", ...imports)) !== "")
    return true;
  const targets = await Promise.all(files.map((file) => realpath(file)));
  // Each is asked for in its own folder, which may be a submodule's.
  for (const [folder, paths] of Map.groupBy(targets, (path) => dirname(path))) {
    const tracked = await git(folder, "ls-files", "--error-unmatch", "--", ...paths.map((path) => basename(path)));
    if (tracked === null || (await hasChanges(folder))) return true;
  }
  return hasChanges(start);
}

/**
 * The branch and commit of a study, and whether it, its prompts or its code are uncommitted. Outside a repository there
 * is only the branch that a CI service names. A dataset need not be committed: Assay keeps its versions itself, and
 * pairs only the examples that are unchanged.
 */
export async function describeCheckout(studyFile: string | null, ownFiles: string[], imports: string[] = []) {
  const folder = studyFile ? dirname(studyFile) : ".";
  const [current, commit] = await Promise.all([
    git(folder, "branch", "--show-current"),
    git(folder, "rev-parse", "--verify", "HEAD"),
  ]);
  const targets = TARGET_VARIABLES.map(readVariable);
  const branch = current || BRANCH_VARIABLES.map(readVariable).find((name) => name && !targets.includes(name));
  const dirty =
    Boolean(current || commit) && (await isDirty(folder, [...(studyFile ? [studyFile] : []), ...ownFiles], imports));
  return { ...(branch && { branch }), ...(commit && { commit }), ...(dirty && { dirty }) };
}

/** From the root of its repository, or else from here. */
export async function sharedPathOf(file: string): Promise<string> {
  const folder = await git(dirname(file), "rev-parse", "--show-prefix");
  return folder === null ? relative(".", file) : folder + basename(file);
}
