import { sql } from "kysely";
import { z } from "zod";
import { AssayError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { formatCount } from "../../base/numbers.ts";
import { nameSchema, optional, validate } from "../../base/validate.ts";
import type { Db } from "../../db/connection.ts";
import { requireRole } from "../access/permissions.ts";
import { DRAW_KEY, INPUT_HASH } from "../assets/encode-example.ts";
import { selectExamples } from "../assets/examples.ts";
import { membersOf } from "../assets/members.ts";
import type { Context } from "../context.ts";
import { makeNextVersion } from "./next-version.ts";

const divideSchema = z.object({
  datasetVersionId: z.string(),
  shares: z
    .array(z.object({ split: nameSchema, weight: z.number().positive("Give a weight above 0.").max(1e9) }))
    .min(1, "Name at least one split.")
    .max(LIMITS.splits)
    .refine((shares) => new Set(shares.map(({ split }) => split)).size === shares.length, "Name each split once."),
  seed: optional(z.int32(), 0),
  keepAssigned: optional(z.boolean(), false),
});

const sumOf = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * How many of `count` examples each weight gets. The point of rounding moves evenly with `earlierCount`, the examples
 * that are divided already, so that those added one at a time do not all go to the largest share.
 */
function sizesOf(weights: readonly number[], count: number, earlierCount = 0): number[] {
  const offset = (0.5 + earlierCount * GOLDEN_RATIO) % 1;
  const startOf = (index: number) =>
    Math.floor(count * (sumOf(weights.slice(0, index)) / (sumOf(weights) || 1)) + offset);
  return weights.map((_, index) => startOf(index + 1) - startOf(index));
}

/** The share, counted from 1, in which a group's middle lies. */
function shareBy(sizes: readonly number[]) {
  const starts = sizes.map((_, index) => sumOf(sizes.slice(0, index)));
  return sql<number>`width_bucket(middle, ${starts}::int[])`;
}

/**
 * Fills the table `input_group` with the examples to be divided, a row for each input. `kept` is the share that an
 * example with that input keeps, among `keptNames`. The other groups stand in two random rows, one of single examples
 * and one of repeats, and `middle` is a group's place in its row.
 */
async function groupByInput(tx: Db, versionId: number, seed: number, keptNames: readonly string[]): Promise<void> {
  const names = sql`${keptNames}::text[]`;
  const kept = sql`case when splits && ${names} then (select max(array_position(${names}, name)) from unnest(splits) as name) end`;
  await sql`
    create temporary table input_group as
    select positions, size, kept, kept is null and size = 1 as is_single, (sum(size) over (
      partition by kept is null, size = 1 order by draw, input_hash rows unbounded preceding
    ) - size / 2 - 1)::int as middle
    from (
      select input_hash, max(kept) as kept, md5(${`division ${seed}`} || min(key collate "C"))::uuid as draw,
        array_agg(position) filter (where kept is null) as positions, count(*) filter (where kept is null)::int as size
      from (
        select position, ${INPUT_HASH} as input_hash, ${DRAW_KEY} as key, ${kept} as kept
        from ${selectExamples(versionId)} as given offset 0
      ) as keyed group by input_hash
    ) as grouped where size > 0`.execute(tx.kysely);
}

/** Repeats are shared out first, and single examples then bring each share to its size. */
async function shareOut(tx: Db, weights: readonly number[], exampleCount: number) {
  const { rows: totals } = await sql<{ count: number; repeats: number; singles: number }>`
    select coalesce(sum(size), 0) as count, count(*) filter (where is_single) as singles,
      coalesce(sum(size) filter (where kept is null and not is_single), 0) as repeats
    from input_group`.execute(tx.kysely);
  const { count = 0, repeats = 0, singles = 0 } = totals[0] ?? {};
  const sizesFor = (part: number) => sizesOf(weights, part, exampleCount - count);
  const shareOfRepeats = sql`coalesce(kept, ${shareBy(sizesFor(repeats))})`;
  const { rows } = await sql<{ share: number; size: number }>`
    select ${shareOfRepeats} as share, sum(size) as size from input_group where not is_single group by 1
  `.execute(tx.kysely);
  const placedIn = (index: number) => rows.find(({ share }) => share === index + 1)?.size ?? 0;
  const lacking = sizesFor(count).map((size, index) => Math.max(size - placedIn(index), 0));
  const singleSizes = sizesOf(lacking, singles);
  return {
    sizes: singleSizes.map((size, index) => size + placedIn(index)),
    share: sql`case when is_single then ${shareBy(singleSizes)} else ${shareOfRepeats} end`,
  };
}

/**
 * Puts each example into one of the named splits, at random and in the given proportions. Equal inputs go together, so
 * that a held-out one was never seen. Other splits stay.
 */
export function divideDataset(ctx: Context, input: z.input<typeof divideSchema>) {
  requireRole(ctx, "EDITOR");
  const { datasetVersionId, shares, seed, keepAssigned } = validate(divideSchema, input);
  const splits = shares.map(({ split }) => split);
  const weights = shares.map(({ weight }) => weight);
  const description = `Divided into ${shares.map(({ split, weight }) => `${split} ${weight}`).join(", ")}, with seed ${seed}`;

  return makeNextVersion(ctx, { datasetVersionId, description }, async (tx, base, nextId) => {
    await groupByInput(tx, base.id, seed, keepAssigned ? splits : []);
    const { sizes, share } = await shareOut(tx, weights, base.exampleCount);
    if (sizes.includes(0) && !keepAssigned) {
      const cause = `Of ${formatCount(sumOf(sizes), "example")}, "${splits[sizes.indexOf(0)]}" would get none.`;
      throw new AssayError("BAD_INPUT", `${cause} Equal inputs stay together. Give it a larger weight.`, "shares");
    }
    const names = sql`${splits}::text[]`;
    // PostgreSQL can only hash or merge a FULL join, so stale statistics cannot make this quadratic.
    await sql`
      insert into version_example (version_id, position, example_id, hash, splits)
      select ${nextId}, position, example_id, hash, case when share is null then splits else array(
        select name from (
          select name from unnest(splits) as name where name <> all(${names})
          union all select (${names})[share]
        ) as named order by name collate "C"
      ) end
      from ${membersOf(base.id)}
        full join (select unnest(positions) as position, ${share} as share from input_group) as shared using (position)
      order by position`.execute(tx.kysely);
    await sql`drop table input_group`.execute(tx.kysely);
    return { hasEditedSplits: true };
  });
}
