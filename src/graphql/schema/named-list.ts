/** The arguments that search and sort a list of named things. */
import type { ArgBuilder } from "@pothos/core";
import { SORT_COLUMNS } from "../../core/search.ts";
import { builder, type SchemaTypes } from "../builder.ts";
import { pageArgs } from "./connection.ts";

export const SortDir = builder.enumType("SortDir", {
  description: "Lowest or highest first.",
  values: ["asc", "desc"] as const,
});

/** Each type has a sort of its own name, as in Phoenix's schema. */
export function sortOf<Column extends string>(typeName: string, columns: readonly Column[]) {
  const column = builder.enumType(`${typeName}Column`, { description: "What to sort by.", values: columns });
  return builder.inputRef<{ col: Column; dir: "asc" | "desc" }, false>(`${typeName}Sort`).implement({
    description: "An order for the list.",
    fields: (t) =>
      ({
        col: t.field({ type: column, required: true, description: "What to sort by." }),
        dir: t.field({ type: SortDir, required: true, description: "Which way." }),
      }) as never,
  });
}

export function namedListArgs(typeName: string) {
  const sort = sortOf(typeName, SORT_COLUMNS);
  return (arg: ArgBuilder<SchemaTypes>) => ({
    ...pageArgs(arg),
    search: arg.string({ description: "Only those whose name has this text, in any case. It has no wildcards." }),
    sort: arg({ type: sort, description: "Newest first by default." }),
  });
}
