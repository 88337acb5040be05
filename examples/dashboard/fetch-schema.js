// Writes the server's schema, which the Relay compiler checks every query against.
import { writeFileSync } from "node:fs";
import { buildClientSchema, getIntrospectionQuery, printSchema } from "graphql";

const { ASSAY_URL = "http://127.0.0.1:8000", ASSAY_API_KEY } = process.env;

const response = await fetch(new URL("/graphql", ASSAY_URL), {
  method: "POST",
  headers: { "content-type": "application/json", ...(ASSAY_API_KEY && { authorization: `Bearer ${ASSAY_API_KEY}` }) },
  body: JSON.stringify({ query: getIntrospectionQuery() }),
});
if (response.status === 401) throw new Error(`${ASSAY_URL} needs a valid key. Set ASSAY_API_KEY.`);
const { data, errors } = await response.json();
if (!data) throw new Error(errors[0].message);
writeFileSync("schema.graphql", printSchema(buildClientSchema(data)));
