import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    for (const table of ["dataset_version", "prompt_version", "model_version"]) {
      this.addSql(`
        alter table "${table}" add "save_number" int not null default 0;
        update ${table} as version set save_number = case
          when number = asset.restored_number then (select max(number) + 1 from ${table} where asset_id = asset.id)
          else number end
        from asset where asset.id = version.asset_id;
      `);
    }
    this.addSql(`
      alter table "asset" drop column "restored_number";
      alter table "dataset_version" drop column "is_edited";
      create table "edited_example" ("dataset_id" int not null, "hash" uuid not null, "is_added" boolean not null, primary key ("dataset_id", "hash", "is_added"));
    `);
  }
}
