import { Migration } from "@mikro-orm/migrations";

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
  }
}
