import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`
      alter table "example" add "draw_key" text null;
      update example set draw_key = (select md5(input::text) from example as origin where origin.id = example.origin_id)
      where origin_id is not null;
    `);
  }
}
