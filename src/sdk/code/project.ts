/** Where a user's own files may be. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** The user's own files that a file imports, in the order of its text. */
export interface Imports {
  named: string[];
  /** Each `__init__.py` that Python loads on its way to those. */
  packages: string[];
}

export interface ImportReader {
  importsOf(file: string, text: string): Imports | Promise<Imports>;
  close?: () => void;
}

/** Synchronous, since most paths name no file, and a large program has tens of thousands to try. */
export const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** A checkout behind a link gives a file two paths. */
export const realPathOf = (path: string) => realpathSync.native(path);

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
