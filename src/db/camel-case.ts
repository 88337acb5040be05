import { CamelCasePlugin, type PluginTransformResultArgs, type QueryResult, type UnknownRow } from "kysely";

/** Names columns in snake case in statements, and leaves their results alone. */
class SnakeCaseStatements extends CamelCasePlugin {
  override transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return Promise.resolve(result);
  }

  /**
   * Rows with camel-case names, and with the JSON in them as it is. Kysely's own version adds a row's properties one by
   * one, which makes V8 store a wide row as a dictionary; copies of one template share a compact layout.
   */
  toRows(columns: readonly string[], valueLists: readonly unknown[][]): UnknownRow[] {
    const names = columns.map((column) => this.camelCase(column));
    const template = Object.fromEntries(names.map((name) => [name, null]));
    return valueLists.map((values) => {
      const row: UnknownRow = { ...template };
      for (let at = 0; at < names.length; at++) if (values[at] !== null) row[names[at] as string] = values[at];
      return row;
    });
  }
}

/** For a driver whose rows are objects already. */
class CamelCaseColumns extends SnakeCaseStatements {
  override transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    const rows = this.toRows(Object.keys(result.rows[0] ?? {}), result.rows.map(Object.values));
    return Promise.resolve({ ...result, rows });
  }
}

export const snakeCase = new SnakeCaseStatements();
export const camelCase = new CamelCaseColumns();
