/** Which of the files that load with a piece of code can change what it does. */
import { basename } from "node:path";

/** Each file that loads, with those that its imports name. All are real paths. */
type ImportGraph = ReadonlyMap<string, { named: readonly string[] }>;

function reachedFrom(starts: Iterable<string>, next: (file: string) => readonly string[]): Set<string> {
  const reached = new Set(starts);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return reached;
}

/** The file, and those that imports name, from it on. */
export const namedFrom = (graph: ImportGraph, first: string) =>
  reachedFrom([first], (file) => graph.get(file)?.named ?? []);

/**
 * A metric's files. A package's `__init__.py` often loads the whole program, and a metric must not change with the
 * pipeline that it scores. So a file that no import of the metric names counts only if it is not the app's and leads to
 * one that is named, as a file that registers a check does. It then counts with its own imports.
 */
export function filesOfMetric(graph: ImportGraph, first: string, appFiles: ReadonlySet<string>): string[] {
  const named = namedFrom(graph, first);
  const others = new Map([...graph].filter(([file]) => !named.has(file) && !appFiles.has(file)));
  const leading = reachedFrom(named, (file) =>
    [...others].flatMap(([other, imports]) => (imports.named.includes(file) ? other : [])),
  );
  const counted = reachedFrom(leading, (file) =>
    basename(file) === "__init__.py" ? [] : (others.get(file)?.named.filter((other) => others.has(other)) ?? []),
  );
  return [...named, ...[...counted.difference(named)].toSorted()];
}
