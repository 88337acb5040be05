import { writeFile } from "node:fs/promises";
import { printSchema } from "graphql";
import { schema } from "../src/graphql/schema.ts";

await writeFile("schema.graphql", `${printSchema(schema)}\n`);
