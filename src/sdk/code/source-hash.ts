/** What tells one version of a user's code from another: the text of its file, and of their own files that it imports. */
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { readSmallFile } from "../study-file/source.ts";

const SCRIPT_IMPORT = /\b(?:from|import|require)[\s(]*["'`](\.\.?(?:\/[^"'`\n]*)?)["'`]/g;
/** `require` lets a path leave these out. */
const SCRIPT_ENDINGS = ["", ".js", ".json", "/index.js"];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|(?:.*\\\n)*.*)/gm;

function scriptImports(file: string, text: string): string[] {
  const paths = Array.from(text.matchAll(SCRIPT_IMPORT), ([, path = ""]) => join(dirname(file), path));
  return paths.flatMap((path) => SCRIPT_ENDINGS.map((ending) => path + ending));
}

/** Importing `a.b` runs `a` too. */
function moduleFiles(folder: string, module: string): string[] {
  const parts = module.split(".").filter(Boolean);
  const paths = parts.map((_, at) => join(folder, ...parts.slice(0, at + 1)));
  return paths.flatMap((path) => [`${path}.py`, join(path, "__init__.py")]);
}

/** Python looks in `root`, the first file's folder, unless the name begins with a dot. */
function pythonImports(file: string, text: string, root: string): string[] {
  const statements = Array.from(text.replaceAll(/#.*/g, "").matchAll(PYTHON_IMPORT));
  return statements.flatMap(([, dots = "", from = "", listed = ""]) => {
    const folder = dots ? join(file, "../".repeat(dots.length)) : root;
    const modules = (listed.match(/[\w.]+/g) ?? [""]).map((name) => `${from}.${name}`);
    return [...(dots ? [join(folder, "__init__.py")] : []), ...modules.flatMap((name) => moduleFiles(folder, name))];
  });
}

/** Line ends do not count, so that a checkout on another system holds the same code. */
export async function hashOfSource(file: string): Promise<string> {
  const first = resolve(file);
  const importsOf = extname(first) === ".py" ? pythonImports : scriptImports;
  const texts = [await readSmallFile(file)];
  const paths = new Set(importsOf(first, texts.join(), dirname(first)));
  for (const path of paths) {
    // Most of the paths are guesses that name no file.
    const text = (await readFile(path, "utf8").catch(() => null))?.replaceAll(/\r\n?/g, "\n");
    if (text === undefined) continue;
    texts.push(text);
    for (const further of importsOf(path, text, dirname(first))) paths.add(further);
  }
  return hash("sha256", texts.join("\0"));
}
