import { AssayError } from "../../base/errors.ts";

/** The core's names for inputs, where REST's are not simply the same in snake case. */
const RENAMED: Record<string, string> = {
  id: "experiment_id",
  studyId: "experiment_id",
  objective: "description",
  runtimeId: "runtime_connection_id",
  evaluationProviderIds: "provider_installation_ids",
  parameters: "runtime_parameters",
  first: "page_size",
  "change.metric": "metric_name",
};

const toSnakeCase = (name: string) => name.replaceAll(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** The same refusal, naming its field as the caller wrote it. `renamed` holds one route's own names. */
export function withRestNames(error: unknown, renamed: Record<string, string> = {}): unknown {
  if (!(error instanceof AssayError) || error.field === undefined) return error;
  const names = new Map(Object.entries({ ...RENAMED, ...renamed }));
  const parts = error.field.split(".").map((part) => names.get(part) ?? toSnakeCase(part));
  const field = names.get(error.field) ?? parts.join(".");
  const message = error.message.startsWith(`${error.field}: `)
    ? field + error.message.slice(error.field.length)
    : error.message.replace(`given as ${error.field}.`, `given as ${field}.`);
  return new AssayError(error.code, message, field);
}
