/** The user's own files that a JavaScript or TypeScript file imports. */
import { realpathSync } from "node:fs";
import Module from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isFile, type ImportReader, type Project } from "./project.ts";

const IMPORT = /\b((?:import|export)\s+type\s[\w\s{},*$]*?\bfrom|from|import|require)[\s(]*(?=["'`]([^"'`\n]+)["'`])/g;
const RELATIVE = /^\.\.?(\/|$)/;
/** `require` lets a path leave these out. */
const ENDINGS = ["", ".js", ".json", "/index.js"];

/** `import.meta.resolve` takes another module's place only under a flag, or through a hook. */
function resolveImport(specifier: string, file: string): string {
  const parentURL = pathToFileURL(file).href;
  const hooks = Module.registerHooks({ resolve: (name, context, next) => next(name, { ...context, parentURL }) });
  try {
    return fileURLToPath(import.meta.resolve(specifier));
  } finally {
    hooks.deregister();
  }
}

/** Node gives real paths, so a package of a workspace is outside `node_modules`. */
function packageFile(keyword: string, specifier: string, file: string): string[] {
  if (Module.isBuiltin(specifier)) return [];
  try {
    const path = keyword === "require" ? Module.createRequire(file).resolve(specifier) : resolveImport(specifier, file);
    return path.includes("/node_modules/") ? [] : [path];
  } catch {
    // It is not installed, or the text only looks like an import.
    return [];
  }
}

export function scriptImportReader(project: Project): ImportReader {
  function importsOf(file: string, text: string): string[] {
    const realFile = realpathSync.native(file);
    return Array.from(text.matchAll(IMPORT)).flatMap(([, keyword = "", specifier = ""]) => {
      // Types are never loaded, and are often those of the program that a metric scores.
      if (keyword.includes("type")) return [];
      const paths = RELATIVE.test(specifier)
        ? ENDINGS.map((ending) => join(dirname(file), specifier) + ending)
        : packageFile(keyword, specifier, realFile).filter(project.holds);
      // An addon is built anew for each machine.
      return paths.find((path) => !path.endsWith(".node") && isFile(path)) ?? [];
    });
  }
  return { importsOf };
}
