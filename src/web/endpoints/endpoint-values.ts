import { ask } from "../api/operations.ts";
import { EndpointDefaultsDocument, type Scope } from "../generated/graphql.ts";
import { useSession } from "../shell/session.tsx";
import { textIn } from "../ui/fields.tsx";
import { numberIn, type NumberField } from "../ui/numbers.ts";

/** What runtime connections and evaluation providers both are: a named place to call, with a secret. */
export interface Endpoint {
  id: string;
  name: string;
  label: string;
  baseUrl: string | null;
  secretRef: string | null;
  timeoutMs: number;
  enabled: boolean;
  project: { id: string; name: string } | null;
}

export interface EndpointValues {
  name: string;
  baseUrl: string;
  secretRef: string;
  timeoutSeconds: NumberField;
  scope: Scope;
  enabled: boolean;
}

export function useEndpointValues(existing?: Endpoint): EndpointValues {
  const { viewer } = useSession();
  return {
    name: existing?.name ?? "",
    baseUrl: existing?.baseUrl ?? "",
    secretRef: existing?.secretRef ?? "",
    timeoutSeconds: existing ? existing.timeoutMs / 1000 : "",
    scope: (existing ?? viewer).project ? "PROJECT" : "ORGANIZATION",
    enabled: existing?.enabled ?? true,
  };
}

/** An update keeps the old value of a field that is left out, so a field that the user empties is sent as its default. */
export async function readDefaults() {
  return (await ask(EndpointDefaultsDocument, {})).endpointDefaults;
}

/** The part that may still change once it is saved. */
export function toChanges({ name, secretRef, timeoutSeconds, enabled }: EndpointValues, defaultTimeoutMs?: number) {
  const seconds = numberIn(timeoutSeconds);
  const timeoutMs = seconds === undefined ? defaultTimeoutMs : Math.round(seconds * 1000);
  return { name, enabled, secretRef: textIn(secretRef) ?? null, timeoutMs };
}

export function toNewEndpoint(values: EndpointValues, projectId: string) {
  return {
    ...toChanges(values),
    baseUrl: textIn(values.baseUrl),
    scope: values.scope,
    projectId: values.scope === "PROJECT" ? projectId : null,
  };
}

/** A saved one, as the input of its connection test. */
export function toTest({ name, baseUrl, secretRef, timeoutMs, project }: Endpoint) {
  return { name, baseUrl, secretRef, timeoutMs, projectId: project?.id };
}
