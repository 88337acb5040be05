import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(
      `alter table "dataset_version" add "base_number" int null, add "has_edited_splits" boolean not null default false;`,
    );
  }
}
