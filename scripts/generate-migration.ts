/** Writes the migration that takes the database from the last one to the entities. `--check` fails if one is needed. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MIGRATIONS } from "../migrations/list.ts";
import { connect } from "../src/db/connection.ts";
import { startEmbeddedPostgres } from "../src/db/embedded/server.ts";
import { migrate } from "../src/db/migrate.ts";

async function missingStatements(): Promise<string[]> {
  const dataDir = await mkdtemp(join(tmpdir(), "assay-migration-"));
  const postgres = await startEmbeddedPostgres(dataDir);
  const database = await connect(postgres.url);
  try {
    await migrate(database);
    const script = await database.orm.schema.getUpdateSchemaSQL({ wrap: false });
    return script.split("\n").filter((line) => line.trim() !== "");
  } finally {
    await database.orm.close();
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  }
}

function migrationSource(statements: string[]): string {
  return `import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(\`
${statements.map((statement) => `      ${statement}`).join("\n")}
    \`);
  }
}
`;
}

const [argument = "change"] = process.argv.slice(2);
const statements = await missingStatements();
if (statements.length === 0) {
  console.log("The migrations match the entities.");
} else if (argument === "--check") {
  console.error(
    `No migration makes these changes. Run "npm run generate:migration -- NAME".\n${statements.join("\n")}`,
  );
  process.exitCode = 1;
} else {
  const path = `migrations/${String(MIGRATIONS.length + 1).padStart(4, "0")}-${argument}.ts`;
  await writeFile(path, migrationSource(statements));
  console.log(`Wrote ${path}. Read it, then add it to migrations/list.ts.`);
}
