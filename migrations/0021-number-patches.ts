import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`
      create table "number_patch" ("experiment_id" int not null, "series" text not null, "number" int not null, "entries" bytea not null, primary key ("experiment_id", "series", "number"));
      alter table "experiment_progress" add "patch_weight" int not null default 0;
      alter table "number_patch" add constraint "number_patch_experiment_id_foreign" foreign key ("experiment_id") references "experiment_progress" ("experiment_id") on delete cascade;
    `);
  }
}
