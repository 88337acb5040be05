/** An example as it is stored, and the hashes by which an equal one is found. */
import { hash } from "node:crypto";
import { sql, type RawBuilder } from "kysely";
import { AssayError } from "../../base/errors.ts";
import { isJsonObject, toStorable, type Json } from "../../base/json.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import type { ExampleContent } from "../../base/shapes.ts";
import { EXAMPLE_PARTS, type GivenExample } from "../../formats/example.ts";
import { hashIn, toReferences } from "../../formats/image-references.ts";
import { splitNames } from "./members.ts";
import { referencesOf } from "./read-images.ts";

/** Ids are indexed, and PostgreSQL limits an index entry to a third of a page. */
const EXTERNAL_ID_CHARACTERS = 500;

/** Replaces what PostgreSQL cannot store. Gives `given` itself if there is none, so that a caller can tell. */
export function storableExample(given: GivenExample): GivenExample {
  const refuse = (error: AssayError) => new AssayError(error.code, `${given.place}: ${error.message}`);
  if (given.externalId?.trim() === "" || (given.externalId?.length ?? 0) > EXTERNAL_ID_CHARACTERS) {
    throw refuse(new AssayError("BAD_INPUT", `An id has 1 to ${EXTERNAL_ID_CHARACTERS} characters, not all blank.`));
  }
  try {
    const changed = (["externalId", ...EXAMPLE_PARTS] as const).filter((key) => toStorable(given[key]) !== given[key]);
    return changed.reduce((example, key) => ({ ...example, [key]: toStorable(given[key]) }), given);
  } catch (error) {
    throw error instanceof AssayError ? refuse(error) : error;
  }
}

/** Moving a column changes no example. Deeper keys keep their order, which a prompt that prints them would show. */
function withColumnsSorted(part: Json): Json {
  if (!isJsonObject(part)) return part;
  return Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for examples that differ at most in their ids, and in whether they hold an image or refer to it. */
export function contentHash(example: ExampleContent): string {
  const parts = EXAMPLE_PARTS.map((part) => withColumnsSorted(toReferences(toStorable(example[part]))));
  return hash("sha256", JSON.stringify(parts));
}

export function encodeExample(example: GivenExample) {
  const [input, output, metadata] = EXAMPLE_PARTS.map((part) => JSON.stringify(example[part]));
  const whole = JSON.stringify([example.externalId, ...EXAMPLE_PARTS.map((part) => withColumnsSorted(example[part]))]);
  if (Buffer.byteLength(whole) + (example.imageBytes ?? 0) > LIMITS.valueBytes) {
    const fix = example.imageBytes
      ? "Its images count as base64, a third more than their files. Scale them down."
      : "Shorten it.";
    const message = `${example.place}: The limit for one example is ${formatBytes(LIMITS.valueBytes)}. ${fix}`;
    throw new AssayError("LIMIT_EXCEEDED", message);
  }
  const splits = JSON.stringify(example.splits && splitNames(example.splits, example.place));
  const images = example.imageBytes === undefined ? "" : [...new Set(referencesOf(example).map(hashIn))].join();
  return { place: example.place, hash: hash("sha256", whole).slice(0, 32), splits, input, output, metadata, images };
}

/** An example's key within its dataset: its hash, and which of the equal examples in its version it is, from 1. */
export const fingerprintSql = (occurrence: RawBuilder<unknown>) => sql`md5(hash::text || (${occurrence}))::uuid`;

/** Notes the images of new examples. `rows` has each one's `id`, and the `images` that `encodeExample` gave. */
export const linkImagesSql = (rows: RawBuilder<unknown>, projectId: number) => sql`
  insert into example_image (example_id, sha256, project_id)
  select id, unnest(string_to_array(images, ',')), ${projectId}::int from (${rows}) as added where images <> ''`;

/** Matches each string too, so that the digits in it are passed over. */
const TRAILING_ZEROS = sql.lit(String.raw`("(?:[^"\\]|\\.)*")|(\.\d*[1-9])0+\M|\.0+\M`);
/** A far quicker search, which spares most inputs that one. */
const MAY_HAVE_TRAILING_ZEROS = sql.lit(String.raw`\.\d*0([],}eE]|$)`);
const SORTED_INPUT = sql`coalesce(try_jsonb(input::text)::text, input::text)`;

/** Equal for inputs that differ at most in the order of their keys and the spelling of their numbers. */
export const INPUT_HASH = sql`md5(case when input::text collate "C" ~ ${MAY_HAVE_TRAILING_ZEROS}
  then regexp_replace(${SORTED_INPUT}, ${TRAILING_ZEROS}, '\\1\\2', 'g') else ${SORTED_INPUT} end)::uuid`;

/**
 * What an example is drawn by: its id, or else the input that it first had. So it keeps its place among the others when
 * it is corrected or moved, when examples come and go, and on another server.
 */
export const DRAW_KEY = sql`coalesce(draw_key, md5(coalesce(external_id, input::text)))`;

/** The fingerprint of each row of `staged`. */
export const STAGED_FINGERPRINT = fingerprintSql(sql`row_number() over (partition by hash order by position)`);
