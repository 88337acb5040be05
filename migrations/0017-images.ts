import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`
      create table "image" (
        "sha256" text not null, "project_id" int not null, "bytes" bytea not null,
        "created_at" timestamptz not null default now(), primary key ("sha256", "project_id")
      );
      -- They are compressed already.
      alter table "image" alter column "bytes" set storage external;
      create table "example_image" (
        "example_id" int not null, "sha256" text not null, "project_id" int not null, primary key ("example_id", "sha256")
      );
      create index "example_image_sha256_project_id_index" on "example_image" ("sha256", "project_id");
    `);
  }
}
