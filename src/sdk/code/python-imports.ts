/** The user's own files that a Python file imports. */
import { join, resolve } from "node:path";
import type { Import, Project } from "./project.ts";

const IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|(?:.*\\\n)*.*)/gm;

/** Each top-level module's paths with no ending: none for what is installed, and null where Python cannot find it. */
export type Places = Record<string, string[] | null>;

/** The modules that one imported name may be, the longest first, each as the parts of its dotted name. */
interface Named {
  dots: number;
  modules: string[][];
}

/**
 * A `from` leaves out the packages above its module: they often import the whole program, so that a metric would change
 * with the pipeline that it scores.
 */
function namedIn(text: string): Named[] {
  const statements = Array.from(text.replaceAll(/#.*/g, "").matchAll(IMPORT));
  return statements.flatMap(([, { length: dots } = "", from = "", listed = ""]) => {
    const names = (listed.match(/(?<!\bas\s+)(?<![\w.])(?!as\b)[\w.*]+/g) ?? []).map((name) => name.split("."));
    const parent = from ? from.split(".") : [];
    if (dots > 0 || from) return names.map((name) => ({ dots, modules: [[...parent, ...name], parent] }));
    // `import a.b` makes all of `a` usable.
    return [...names, ...names.map((name) => name.slice(0, 1))].map((name) => ({ dots, modules: [name] }));
  });
}

const moduleFiles = (path: string) => [`${path}/__init__.py`, `${path}.py`];

/** Python's answer comes first. The project's folders follow, since a call may add one to the path. */
export async function pythonImports(
  file: string,
  text: string,
  project: Project,
  locate: (names: string[]) => Promise<Places>,
): Promise<Import[]> {
  const named = namedIn(text);
  const places = await locate(named.flatMap(({ dots, modules }) => (dots > 0 ? [] : (modules[0]?.[0] ?? []))));
  const roots = project.folders.flatMap((folder) => [folder, join(folder, "src")]);
  return named.map(({ dots, modules }) => {
    const top = modules[0]?.[0] ?? "";
    const starts =
      dots > 0
        ? [resolve(file, "../".repeat(dots))]
        : [...(places[top] ?? []).filter(project.holds), ...roots.map((root) => `${root}/${top}`)];
    const below = modules.map((parts) => (dots > 0 ? parts : parts.slice(1)));
    return starts.flatMap((start) => below.flatMap((parts) => moduleFiles([start, ...parts].join("/"))));
  });
}
