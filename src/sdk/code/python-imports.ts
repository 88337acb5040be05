/** The user's own files that a Python file imports. */
import { dirname, join, resolve } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { listFiles } from "../git.ts";
import { Child, whileLoading } from "./child.ts";
import { isFile, type ImportReader, type Project } from "./project.ts";

const IMPORT = /(?:^|[:;])[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|(?:.*\\\n)*[^;\n]*)/gm;
/** As in a docstring's "import the data". */
const PROSE = /(?<!\bas)(?<=\w)[ \t]+(?!as\b)\w/;
/** Where `pip install` leaves copies. */
const COPY = /\/(?:build\/lib|site-packages)\//;

/** Each top-level module's paths with no ending, as far as Python knows them. Null for a module of somebody else's. */
type Places = Record<string, string[] | null>;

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
    if (PROSE.test(listed)) return [];
    const names = (listed.match(/(?<!\bas\s+)(?<![\w.])(?!as\b)[\w.*]+/g) ?? []).map((name) => name.split("."));
    const parent = from ? from.split(".") : [];
    if (dots > 0 || from) return names.map((name) => ({ dots, modules: [[...parent, ...name], parent] }));
    // `import a.b` makes all of `a` usable.
    return [...names, ...names.map((name) => name.slice(0, 1))].map((name) => ({ dots, modules: [name] }));
  });
}

const moduleFiles = (path: string) => [`${path}/__init__.py`, `${path}.py`];

/**
 * The code is not run, so nothing says which folders it adds to its path. Python's answer comes first, then the folders
 * around the file, and then every file of the repository that the name could mean.
 */
export function pythonImportReader(first: string, project: Project): ImportReader {
  const roots = project.folders.flatMap((folder) => [folder, join(folder, "src")]);
  const places: Places = Object.create(null);
  let python: Child | undefined;
  let repositoryFiles: Promise<string[]> | undefined;

  async function locate(tops: string[]): Promise<void> {
    const unknown = tops.filter((top) => !(top in places));
    if (unknown.length === 0) return;
    const child = (python ??= new Child(first, "locate"));
    const reply = child.loaded.then(() => child.ask(JSON.stringify(unknown)));
    const json = await whileLoading(child, first, reply).catch((error: Error) => {
      throw new AssayError("BAD_INPUT", error.message);
    });
    Object.assign(places, JSON.parse(json));
  }

  async function search(modules: string[][]): Promise<string[]> {
    repositoryFiles ??= listFiles(dirname(first), ".py").then((all) => all.filter((path) => !COPY.test(path)));
    const files = await repositoryFiles;
    const endingsOf = modules.map((parts) => moduleFiles(`/${parts.join("/")}`));
    const found = endingsOf.map((endings) => files.filter((path) => endings.some((ending) => path.endsWith(ending))));
    return found.find((paths) => paths.length > 0)?.filter(isFile) ?? [];
  }

  async function filesOf(file: string, { dots, modules }: Named): Promise<string[]> {
    const top = modules[0]?.[0] ?? "";
    const starts =
      dots > 0
        ? [resolve(file, "../".repeat(dots))]
        : [...(places[top] ?? []).filter(project.holds), ...roots.map((root) => `${root}/${top}`)];
    const below = modules.map((parts) => (dots > 0 ? parts : parts.slice(1)));
    const near = starts
      .flatMap((start) => below.flatMap((parts) => moduleFiles([start, ...parts].join("/"))))
      .find(isFile);
    if (near) return [near];
    return dots === 0 && places[top] ? search(modules) : [];
  }

  return {
    async importsOf(file, text) {
      const named = namedIn(text);
      await locate(named.flatMap(({ dots, modules }) => (dots > 0 ? [] : (modules[0]?.[0] ?? []))));
      return (await Promise.all(named.map((each) => filesOf(file, each)))).flat();
    },
    close: () => python?.kill(),
  };
}
