import { Migration } from "@mikro-orm/migrations";

/**
 * A part as it is hashed, with its columns in JavaScript's order: array indexes by value, then the rest by UTF-16 code
 * unit, in which U+E000 to U+FFFF come last. Its values were stored as they are hashed.
 */
const withColumnsSorted = (part: string) => String.raw`case json_typeof(${part}) when 'object' then (
  select concat('{', string_agg(concat(to_json(key), ':', value), ',' order by
    case when key ~ '^(0|[1-9][0-9]{0,9})$' then case when key::bigint < 4294967295 then key::bigint end end,
    regexp_replace(key, '[\uE000-\uFFFF]', chr(1114111) || '\&', 'g') collate "C"
  ), '}') from json_each(${part})
) else ${part}::text end`;

export default class extends Migration {
  override up(): void {
    const parts = ["input", "output", "metadata"].map(withColumnsSorted).join(", ");
    this.addSql(`
      with hashed as materialized (
        select id, left(encode(sha256(convert_to(
          '[' || concat_ws(',', coalesce(to_json(external_id), 'null'), ${parts}) || ']', 'UTF8'
        )), 'hex'), 32)::uuid as hash from example
        where id in (select example_id from version_example where hash is null)
      )
      update version_example set hash = hashed.hash from hashed
      where hashed.id = example_id and version_example.hash is null
        and version_id in (select id from dataset_version where selection is null);
    `);
    // That leaves the rows in the order of a hash join, and a version is read by position.
    this.addSql("cluster version_example using version_example_pkey");
  }
}
