import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { keyOf } from "../../base/ids.ts";
import { isJsonObject, withSpellingOf } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { ColumnUses, ExampleContent } from "../../base/shapes.ts";
import { jsonSchema, optional, requireWithin, textSchema, validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import {
  EXAMPLE_PARTS,
  givenExample,
  tooManyColumns,
  type ExamplePart,
  type InlineExample,
} from "../../formats/example.ts";
import { requireRole } from "../access/permissions.ts";
import type { DatasetVersion } from "../assets/datasets.ts";
import { selectExamples, type ListedExample } from "../assets/examples.ts";
import { memberSql, splitNames } from "../assets/members.ts";
import { storableExample } from "../assets/encode-example.ts";
import type { Context } from "../context.ts";
import { inOrderOf } from "../reading.ts";
import { makeNextVersion } from "./next-version.ts";
import { storeEdit, type Entry } from "./store-edit.ts";

const splitsSchema = optional(z.array(z.string()), undefined);

const parts = {
  input: jsonSchema.optional(),
  output: jsonSchema.optional(),
  metadata: jsonSchema.optional(),
  splits: splitsSchema,
};

const editSchema = z.object({
  datasetVersionId: z.string(),
  description: optional(textSchema, null),
  add: optional(z.array(z.object({ externalId: z.string().nullish(), ...parts })), []),
  change: optional(z.array(z.object({ exampleId: z.string(), ...parts, splitsBefore: splitsSchema })), []),
  remove: optional(z.array(z.string()), []),
});

type Edit = z.output<typeof editSchema>;

/** The examples that the edit changes, and then those that it removes. */
function nameTargets({ change, remove }: Edit) {
  const seen = new Set<string>();
  const given = [
    ...change.map(({ exampleId }, index) => ({ id: exampleId, field: `change.${index}.exampleId` })),
    ...remove.map((id, index) => ({ id, field: `remove.${index}` })),
  ];
  return given.map(({ id, field }) => {
    if (seen.size < seen.add(id).size) return { id: keyOf("DatasetExample", id, field), field };
    throw new AssayError("BAD_INPUT", `${field} names an example a second time. Change or remove each once.`, field);
  });
}

export async function readTargets(tx: Db, base: DatasetVersion, named: readonly { id: number; field: string }[]) {
  const ids = named.map(({ id }) => id);
  const { rows } = await sql<ListedExample & { isMember: boolean }>`
    select position, position is not null as is_member, coalesce(splits, '{}') as splits, example.*
    from unnest(${ids}::int[]) as wanted(id) left join lateral ${memberSql(base.id, "wanted.id")} as member on true,
      lateral (select * from example where id = wanted.id offset 0) as example
    where dataset_id = ${base.assetId}`.execute(tx.kysely);
  return inOrderOf(ids, rows, (row) => row.id).map((example, index) => {
    const field = named[index]?.field;
    if (example?.isMember) return example;
    if (!example) throw new AssayError("NOT_FOUND", `${field} is not an example of this dataset.`, field);
    const message = `${field} has been changed or removed, and is not in version ${base.number}. Read it again from there.`;
    throw new AssayError("CONFLICT", message, field);
  });
}

/** A change of splits keeps the example's id, so the id cannot show that somebody else made one first. */
function requireSplits({ splits }: ListedExample, expected: string[] | undefined, place: string) {
  if (!expected || isDeepStrictEqual(splits, splitNames(expected, place))) return;
  const message = `${place} is now in the splits ${JSON.stringify(splits)}, so nothing was saved. To replace those, give them as splitsBefore.`;
  throw new AssayError("CONFLICT", message, `${place}.splitsBefore`);
}

async function requireFreeIds(tx: Db, base: DatasetVersion, added: readonly Entry[], removed: ListedExample[]) {
  const { rows } = await sql<{ externalId: string }>`
    select wanted.external_id from unnest(${added.map(({ example }) => example.externalId)}::text[]) as wanted(external_id),
      lateral (select id from example where (external_id, dataset_id) = (wanted.external_id, ${base.assetId}) offset 0) as revision,
      lateral ${memberSql(base.id, "revision.id")} as member
    where revision.id <> all(${removed.map(({ id }) => id)}::int[])`.execute(tx.kysely);
  const taken = new Set(rows.map((row) => row.externalId));
  for (const { place, externalId } of added.map(({ example }) => example)) {
    if (externalId === null || taken.size < taken.add(externalId).size) continue;
    const message = `${place} has the id "${externalId}", which another example has. Change that one, or give this one its own id.`;
    throw new AssayError("BAD_INPUT", message, `${place}.externalId`);
  }
}

const keysOf = (examples: readonly Pick<ListedExample, ExamplePart>[], part: ExamplePart) =>
  new Set(examples.flatMap(({ [part]: value }) => (isJsonObject(value) ? Object.keys(value) : [])));

/**
 * The new version's columns. Only those that the edit took from an example can have gone, so only they are searched
 * for, each until the first example that still has it.
 */
async function columnsAfter(tx: Db, base: DatasetVersion, nextId: number, before: ListedExample[], entries: Entry[]) {
  const columns: ColumnUses = { ...base.columns };
  const after = entries.map(({ example }) => example);
  for (const part of EXAMPLE_PARTS) {
    const given = keysOf(after, part);
    const { rows } = await sql<{ key: string }>`
      select key from unnest(${[...keysOf(before, part).difference(given)]}::text[]) as key where not exists (
        select from ${selectExamples(nextId)} as example where ${sql.ref(part)} -> key is not null offset 0
      )`.execute(tx.kysely);
    columns[part] = [...new Set(base.columns[part]).union(given).difference(new Set(rows.map(({ key }) => key)))];
  }
  if (EXAMPLE_PARTS.flatMap((part) => columns[part]).length > LIMITS.columns) throw tooManyColumns("The edit");
  return columns;
}

function changedParts(before: ListedExample, given: Partial<ExampleContent>): InlineExample {
  const [input, output, metadata] = EXAMPLE_PARTS.map((part) =>
    given[part] === undefined ? before[part] : withSpellingOf(before[part], given[part]),
  );
  return { externalId: before.externalId, input, output, metadata };
}

/** Changed examples keep their places, and added ones come last. */
export function editDataset(ctx: Context, input: z.input<typeof editSchema>): Promise<DatasetVersion> {
  requireRole(ctx, "EDITOR");
  const edit = validate(editSchema, input);
  const { add, change, remove } = edit;
  requireWithin(add.length + change.length + remove.length, LIMITS.examplesPerEdit, "examples in one edit");
  const named = nameTargets(edit);

  return makeNextVersion(ctx, edit, async (tx, base, nextId) => {
    const targets = await readTargets(tx, base, named);
    const removed = targets.slice(change.length);
    const changed = targets.slice(0, change.length).map((before, index): Entry => {
      const { splitsBefore, splits = before.splits, ...given } = change[index] ?? {};
      requireSplits(before, splitsBefore, `change.${index}`);
      const example = givenExample(`change.${index}`, { ...changedParts(before, given), splits });
      return { before, position: before.position, example: storableExample(example) };
    });
    const added = add.map((example, index): Entry => ({
      before: null,
      position: base.exampleCount + index,
      example: storableExample(givenExample(`add.${index}`, example)),
    }));
    const exampleCount = base.exampleCount + added.length - removed.length;
    await requireFreeIds(tx, base, added, removed);

    const entries = [...changed, ...added];
    await storeEdit(tx, base, nextId, entries, removed);
    const hasEditedSplits = base.hasEditedSplits || change.some(({ splits }) => splits !== undefined);
    return { exampleCount, hasEditedSplits, columns: await columnsAfter(tx, base, nextId, targets, entries) };
  });
}
