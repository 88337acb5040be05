import { CamelCasePlugin, type PluginTransformResultArgs, type QueryResult, type UnknownRow } from "kysely";
import { LRUCache } from "lru-cache";

type RowMaker = (values: readonly unknown[]) => UnknownRow;

/** Names columns in snake case in statements, and leaves their results alone. */
class SnakeCaseStatements extends CamelCasePlugin {
  /** V8 makes an object literal several times sooner than an object whose properties a loop adds. */
  readonly #rowMakers = new LRUCache<string, RowMaker>({
    max: 1000,
    memoMethod: (columns) => {
      const names = (JSON.parse(columns) as string[]).map((column) => JSON.stringify(this.camelCase(column)));
      const properties = names.map((name, at) => `${name}: values[${at}]`);
      // oxlint-disable-next-line typescript/no-implied-eval -- The only text in it is quoted names.
      return new Function("values", `return { ${properties.join()} }`) as RowMaker;
    },
  });

  override transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return Promise.resolve(result);
  }

  /** Rows with camel-case names, and with the JSON in them as it is. */
  toRows(columns: readonly string[], valueLists: readonly unknown[][]): UnknownRow[] {
    if (valueLists.length === 0) return [];
    return valueLists.map(this.#rowMakers.memo(JSON.stringify(columns)));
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
