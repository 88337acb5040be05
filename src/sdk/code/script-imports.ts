/** The user's own files that a JavaScript or TypeScript file imports. */
import Module from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isFile, realPathOf, type ImportReader, type Project } from "./project.ts";

const IMPORT =
  /\b((?:import|export)\s+type\s[\w\s{},*$]*?\bfrom|from|import|require)(?:[\s(]|\/\*[^*]*\*\/|\/\/.*\n)*(?=["'`]([^"'`\n]+)["'`])/g;
/** Only one that starts its line: further on, such marks may be part of a string or a pattern. */
const COMMENT = /^[ \t]*(?:\/\/.*|\/\*[^]*?\*\/)/gm;
const RELATIVE = /^\.\.?(\/|$)/;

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

function resolvedFile(keyword: string, specifier: string, file: string): string[] {
  if (Module.isBuiltin(specifier)) return [];
  try {
    return [keyword === "require" ? Module.createRequire(file).resolve(specifier) : resolveImport(specifier, file)];
  } catch {
    // It is not installed, or the text only looks like an import.
    return [];
  }
}

export function scriptImportReader(project: Project): ImportReader {
  /** Node gives real paths, so a package of a workspace is outside `node_modules`. */
  const isOwnPackage = (path: string) => project.holds(path) && !path.includes("/node_modules/");

  function namedIn(file: string, text: string): string[] {
    const realFile = realPathOf(file);
    return Array.from(text.replaceAll(COMMENT, "").matchAll(IMPORT)).flatMap(([, keyword = "", specifier = ""]) => {
      // Types are never loaded, and are often those of the program that a metric scores.
      if (keyword.includes("type")) return [];
      const paths = resolvedFile(keyword, specifier, realFile).filter(
        (path) => RELATIVE.test(specifier) || isOwnPackage(path),
      );
      // An addon is built anew for each machine.
      return paths.filter((path) => !path.endsWith(".node") && isFile(path));
    });
  }
  return { importsOf: (file, text) => ({ named: namedIn(file, text), packages: [] }) };
}
