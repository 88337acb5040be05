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
    this.addSql(`
      create table "leftover" ("id" serial primary key, "kind" text not null, "owner_id" int not null, "dataset_id" int null);
      alter table "example" add "origin_id" int null;
      create index "example_origin_id_index" on "example" ("origin_id") where origin_id is not null;
      alter table "dataset_version" drop constraint "dataset_version_asset_id_number_unique";
      alter table "dataset_version" add "splits" json not null default '[]', add "selection" json null;
      create index "dataset_version_asset_id_index" on "dataset_version" ("asset_id");
      create unique index "dataset_version_by_number" on "dataset_version" ("asset_id", "number") where selection is null;
      alter table "experiment" add "selection" json null;
      alter table "version_example" add "hash" uuid null, add "splits" text[] null;
      alter table "leftover" add constraint "leftover_kind_check" check ("kind" in ('runs', 'annotations', 'labels', 'examples'));
    `);

    const parts = ["input", "output", "metadata"].map(withColumnsSorted).join(", ");
    this.addSql(`
      with hashed as materialized (
        select id, left(encode(sha256(convert_to(
          '[' || concat_ws(',', coalesce(to_json(external_id), 'null'), ${parts}) || ']', 'UTF8'
        )), 'hex'), 32)::uuid as hash from example
      )
      update version_example set hash = hashed.hash from hashed where hashed.id = example_id;
    `);
  }
}
