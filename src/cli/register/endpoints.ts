/** Runtimes and evaluation providers: an enabled one with the same settings is used, and otherwise one is made. */
import { isDeepStrictEqual } from "node:util";
import { clipText } from "../../formats/clip.ts";
import { DEFAULT_MAX_CONCURRENCY, DEFAULT_TIMEOUT_MS, endpointUrl } from "../../providers/endpoint.ts";
import { query } from "../client/client.ts";
import { findInPages } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { Evaluator } from "../study-file/metrics.ts";
import type { Model } from "../study-file/models.ts";
import type { Target } from "./project.ts";

const RUNTIMES = graphql(`
  query Runtimes($projectId: ID!, $provider: ModelProvider!, $after: String) {
    runtimes(projectId: $projectId, provider: $provider, enabled: true, first: 200, after: $after) {
      edges {
        node {
          id
          name
          provider
          baseUrl
          secretRef
          maxConcurrency
          timeoutMs
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const CREATE_RUNTIME = graphql(`
  mutation CreateRuntime($input: CreateRuntimeInput!) {
    createRuntime(input: $input) {
      runtime {
        id
      }
    }
  }
`);

const EVALUATORS = graphql(`
  query Evaluators($projectId: ID!, $after: String) {
    evaluationProviders(projectId: $projectId, enabled: true, first: 50, after: $after) {
      edges {
        node {
          id
          name
          type
          provider
          model
          baseUrl
          secretRef
          timeoutMs
          metrics {
            name
            scorer
            options
            direction
            weight
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const CREATE_EVALUATOR = graphql(`
  mutation CreateEvaluator($input: CreateEvaluationProviderInput!) {
    createEvaluationProvider(input: $input) {
      evaluationProvider {
        id
      }
    }
  }
`);

const NAME_SUFFIX = " (study file)";

/** A limit that the file leaves out may be one that an admin chose, but not one that an earlier file asked for. */
function fitsLimit(name: string, stored: number, wanted: number | undefined, usual: number): boolean {
  return wanted === undefined ? stored === usual || !name.endsWith(NAME_SUFFIX) : stored === wanted;
}

export async function registerRuntime({ client, projectId }: Target, model: Model): Promise<string | null> {
  const { provider, baseUrl, secretRef, maxConcurrency, timeoutMs } = model;
  if (provider === "MOCK") return null;
  const found = await findInPages(
    async (after) => (await query(client, RUNTIMES, { projectId, provider, after })).runtimes,
    (runtime) =>
      endpointUrl(runtime) === endpointUrl(model) &&
      runtime.secretRef === secretRef &&
      fitsLimit(runtime.name, runtime.maxConcurrency, maxConcurrency, DEFAULT_MAX_CONCURRENCY) &&
      fitsLimit(runtime.name, runtime.timeoutMs, timeoutMs, DEFAULT_TIMEOUT_MS),
  );
  if (found) return found.id;
  const name = clipText(URL.parse(endpointUrl(model))?.host || provider, 100) + NAME_SUFFIX;
  const settings = { provider, baseUrl, secretRef, maxConcurrency, timeoutMs };
  const created = await query(client, CREATE_RUNTIME, { input: { projectId, scope: "PROJECT", name, ...settings } });
  return created.createRuntime.runtime.id;
}

export async function registerEvaluator({ client, projectId }: Target, evaluator: Evaluator): Promise<string> {
  const { path: _path, timeoutMs, ...settings } = evaluator;
  const found = await findInPages(
    async (after) => (await query(client, EVALUATORS, { projectId, after })).evaluationProviders,
    ({ id: _id, name, timeoutMs: storedTimeoutMs, ...stored }) =>
      isDeepStrictEqual(stored, settings) && fitsLimit(name, storedTimeoutMs, timeoutMs, DEFAULT_TIMEOUT_MS),
  );
  if (found) return found.id;
  const name = clipText(settings.metrics.map((metric) => metric.name).join(", "), 100) + NAME_SUFFIX;
  const input = { projectId, scope: "PROJECT" as const, name, timeoutMs, ...settings };
  return (await query(client, CREATE_EVALUATOR, { input })).createEvaluationProvider.evaluationProvider.id;
}
