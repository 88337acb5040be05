/** Where a user's own files may be. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";

/** The paths that one import may mean, in the order in which they are tried. */
export type Import = string[];

export interface Project {
  /** The code's folder and those above it, up to its repository's top, or else to the working folder. */
  folders: string[];
  /** Whether a path that the runtime found is in the code's repository. Without one, any path may be. */
  holds: (path: string) => boolean;
}

/** The folder and those above it, up to the first that `isTop` takes. Null where it takes none. */
function foldersUpTo(folder: string, isTop: (folder: string) => boolean): string[] | null {
  if (isTop(folder)) return [folder];
  const above = dirname(folder) === folder ? null : foldersUpTo(dirname(folder), isTop);
  return above && [folder, ...above];
}

export function projectOf(file: string): Project {
  const start = dirname(file);
  const inRepository = foldersUpTo(start, (folder) => existsSync(join(folder, ".git")));
  const top = join(realpathSync(inRepository?.at(-1) ?? "/"), "/");
  return {
    folders: inRepository ?? foldersUpTo(start, (folder) => folder === process.cwd()) ?? [start],
    holds: (path) => path.startsWith(top),
  };
}
