import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`insert into "project" ("name") values ('default');`);
  }
}
