import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`
      alter table "worker" add "started_at" timestamptz not null default now(), add "endpoint_keys" text[] null;
    `);
  }
}
