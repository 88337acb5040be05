/** Edits gather in the browser, across its tabs and reloads, until they are saved as one version. */
import { useLocalStorage } from "@mantine/hooks";
import { parseJson } from "../api/http.ts";
import type { EditableDatasetFragment, ListedExampleFragment } from "../generated/graphql.ts";

export interface ExampleValues {
  input: unknown;
  output: unknown;
  metadata: unknown;
  splits: string[];
}

/** An added example has no `before`, and a removed one no `after`. */
export interface PendingEdit {
  /** The example's id, or a made-up one for an added example. */
  id: string;
  before: ExampleValues | null;
  after: ExampleValues | null;
}

export interface PendingEdits {
  datasetId: string;
  datasetName: string;
  /** The dataset's current version when the first edit was made. */
  versionId: string;
  edits: PendingEdit[];
}

export const PARTS = ["input", "output", "metadata"] as const;
const NONE: PendingEdits[] = [];

export const valuesOf = ({ revision: { input, output, metadata }, splits }: ListedExampleFragment): ExampleValues => ({
  input,
  output,
  metadata,
  splits,
});

export function changedFields(before: ExampleValues, after: ExampleValues): Partial<ExampleValues> {
  const changed = [...PARTS, "splits" as const].filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, after[key]]));
}

/**
 * A kept edit, over the example as it is now. What it changed keeps its first `before`, by which the server finds a
 * conflict. The rest follows the example, so that someone else's change is not taken for part of the edit.
 */
function rebased(kept: PendingEdit, now: ExampleValues): PendingEdit {
  const { id, before, after } = kept;
  if (!before || !after) return { ...kept, before: now };
  return {
    id,
    before: { ...now, ...changedFields(after, before) },
    after: { ...now, ...changedFields(before, after) },
  };
}

export function usePendingEdits() {
  const [all, setAll] = useLocalStorage<PendingEdits[]>({
    key: "assay-pending-edits",
    defaultValue: NONE,
    getInitialValueInEffect: false,
    deserialize: (text) => parseJson(text ?? "[]") as PendingEdits[],
  });
  const of = (datasetId: string) => all.find((pending) => pending.datasetId === datasetId);
  function replace(datasetId: string, next?: PendingEdits) {
    setAll([...all.filter((pending) => pending.datasetId !== datasetId), ...(next?.edits.length ? [next] : [])]);
  }
  const without = (pending: PendingEdits, id: string) => pending.edits.filter((edit) => edit.id !== id);

  return {
    all,
    find(datasetId: string, example: ListedExampleFragment) {
      const kept = of(datasetId)?.edits.find((edit) => edit.id === example.id);
      return kept && rebased(kept, valuesOf(example));
    },
    /** Replaces an earlier edit of the same example. One that changes nothing only undoes that. */
    keep({ id, name, latestVersion }: EditableDatasetFragment, edit: PendingEdit) {
      const pending = of(id) ?? { datasetId: id, datasetName: name, versionId: latestVersion.id, edits: [] };
      const isSame = edit.before && edit.after && Object.keys(changedFields(edit.before, edit.after)).length === 0;
      replace(id, { ...pending, edits: [...without(pending, edit.id), ...(isSame ? [] : [edit])] });
    },
    undo: (datasetId: string, id: string) => {
      const pending = of(datasetId);
      if (pending) replace(datasetId, { ...pending, edits: without(pending, id) });
    },
    discard: (datasetId: string) => replace(datasetId),
  };
}

/** `randomUUID` is only there on a secure origin. */
export const addition = (after: ExampleValues): PendingEdit => ({
  id: `new ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
  before: null,
  after,
});
