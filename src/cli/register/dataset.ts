import { openAsBlob } from "node:fs";
import { basename } from "node:path";
import { FormData } from "undici";
import { AssayError } from "../../base/errors.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { query, request } from "../client/client.ts";
import { findInPages } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { Dataset } from "../study-file/read.ts";
import type { Target } from "./project.ts";

const VERSIONS = graphql(`
  query DatasetVersions($projectId: ID!, $name: String!, $after: String) {
    datasets(projectId: $projectId, name: $name, first: 1) {
      edges {
        node {
          versions(first: 200, after: $after) {
            edges {
              node {
                id
                number
                status
              }
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      }
    }
  }
`);

const FREEZE = graphql(`
  mutation FreezeDataset($id: ID!) {
    freezeDatasetVersion(input: { id: $id }) {
      version {
        id
      }
    }
  }
`);

interface Version {
  id: string;
  number: number;
  status: string;
  warnings: string[];
}

async function upload({ client, projectId }: Target, dataset: Dataset, path: string): Promise<Version> {
  const file = await openAsBlob(path);
  if (file.size > LIMITS.uploadBytes) {
    throw new AssayError(
      "LIMIT_EXCEEDED",
      `${path} is over the limit of ${formatBytes(LIMITS.uploadBytes)}. Split it.`,
    );
  }
  const form = new FormData();
  form.set("name", dataset.name);
  form.set("project_id", projectId);
  if (dataset.id) form.set("id_key", dataset.id);
  for (const part of ["input", "output", "metadata"] as const) {
    for (const column of dataset[part] ?? []) form.append(`${part}_keys`, column);
  }
  form.set("file", file, basename(path));
  const response = await request(client, "/api/v1/datasets/upload", { method: "POST", body: form });
  const reply = (await response.json()) as {
    dataset_version_id: string;
    version: number;
    status: string;
    warnings: string[];
  };
  return { id: reply.dataset_version_id, number: reply.version, status: reply.status, warnings: reply.warnings };
}

async function findVersion({ client, projectId }: Target, { name, version }: Dataset): Promise<Version> {
  const found = await findInPages(
    async (after) => {
      const [dataset] = (await query(client, VERSIONS, { projectId, name, after })).datasets.edges;
      if (!dataset) throw new AssayError("NOT_FOUND", `The project has no dataset "${name}". Give its file.`);
      return dataset.node.versions;
    },
    ({ number, status }) => (version ? number === version : status !== "ARCHIVED"),
  );
  if (found) return { ...found, warnings: [] };
  throw new AssayError("NOT_FOUND", `"${name}" has no version ${version ?? "that is not archived"}.`);
}

/** A version that a candidate may use. The server gives back the existing one for an unchanged file. */
export async function registerDataset(target: Target, dataset: Dataset): Promise<Version> {
  const version = await (dataset.file ? upload(target, dataset, dataset.file) : findVersion(target, dataset));
  if (version.status === "DRAFT") await query(target.client, FREEZE, { id: version.id });
  return version;
}
