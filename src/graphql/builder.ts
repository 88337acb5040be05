import SchemaBuilder, { type InputFieldBuilder } from "@pothos/core";
import ComplexityPlugin from "@pothos/plugin-complexity";
import RelayPlugin from "@pothos/plugin-relay";
import type { Json } from "../base/json.ts";
import type { GraphQLContext } from "./loaders.ts";

interface Types {
  Context: GraphQLContext;
  Connection: { count(): Promise<number> };
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Scalars: {
    ID: { Input: string; Output: string | number };
    DateTime: { Input: Date; Output: Date };
    JSON: { Input: Json; Output: unknown };
  };
}

export type SchemaTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>;
export type InputFields = InputFieldBuilder<SchemaTypes, "InputObject">;

export const ID_DESCRIPTION = "Opaque, safe in a URL path, and the same in GraphQL, REST and MCP.";

export const builder = new SchemaBuilder<Types>({
  plugins: [RelayPlugin, ComplexityPlugin],
  defaultFieldNullability: false,
  relay: {
    // The plugin's own fail on a malformed id, where ours give null: see node.ts.
    nodeQueryOptions: false,
    nodesQueryOptions: false,
    nodeTypeOptions: { description: "Anything that `node` can fetch by its id." },
    idFieldOptions: { description: ID_DESCRIPTION },
    pageInfoTypeOptions: { description: "Where a page lies in its list." },
    hasNextPageFieldOptions: { description: "Whether any row follows this page." },
    hasPreviousPageFieldOptions: { description: "Whether this page was asked for with a cursor." },
    startCursorFieldOptions: { description: "The first row's cursor. Null on an empty page." },
    endCursorFieldOptions: { description: "Give it as `after` for the next page. Null on an empty page." },
    pageInfoFieldOptions: { description: "Where this page lies in the list." },
    // A connection's field already multiplies the cost of its rows by the page size.
    edgesFieldOptions: { nullable: false, description: "This page's rows.", complexity: { field: 0, multiplier: 1 } },
    cursorFieldOptions: { description: "Give it as `after` for the rows that follow this one." },
    nodeFieldOptions: { nullable: false, description: "The row itself." },
  },
});

builder.queryType({ description: "Reads. Lists page forwards, 50 rows by default and 1,000 at most." });
builder.mutationType({ description: "Changes. With no projectId, they use the key's project, else the default one." });
builder.subscriptionType({ description: "Live progress. Each sends the stored state first, then the changes." });
