import {
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { orderedObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { requireOwnNames, unpacksPast, type Warn } from "../rows.ts";
import { converterOf, parsers, toJsonValue } from "./parquet-values.ts";
import type { Conversion } from "./unpack.ts";

/** What pandas calls each level of an index that has no name. */
const PANDAS_INDEX = /^__index_level_\d+__$/;

function isRowNumbers({ element: { name, type, logical_type: logicalType } }: SchemaTree): boolean {
  const isInteger = logicalType ? logicalType.type === "INTEGER" : type === "INT32" || type === "INT64";
  return isInteger && PANDAS_INDEX.test(name);
}

/** One row group is in memory at a time. A row of nulls is a blank line, so that later rows keep their numbers. */
export async function* parquetLines({ path }: Conversion, warn: Warn): AsyncGenerator<string> {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  const bytes = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
  if (bytes > LIMITS.uploadBytes) throw unpacksPast(LIMITS.uploadBytes);

  const { children } = parquetSchema(metadata);
  for (const { element } of children.filter(isRowNumbers)) {
    warn(`The column ${element.name} was left out as row numbers.`);
  }
  const fields = children
    .filter((column) => !isRowNumbers(column))
    .map((column) => ({ name: column.element.name, convert: converterOf(column) }));
  const columns = fields.map(({ name }) => name);
  requireOwnNames("The file", columns);

  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const options = { file, metadata, columns, compressors, parsers, rowStart, rowEnd, utf8: false };
    for (const row of await parquetReadObjects(options)) {
      const cells = fields.map(({ name, convert }) => [name, convert(row[name])] as const);
      yield cells.every(([, value]) => value === null) ? "" : JSON.stringify(orderedObject(cells), toJsonValue);
    }
    rowStart = rowEnd;
  }
}
