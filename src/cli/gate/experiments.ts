/** Finds the experiments that a gate compares. */
import { AssayError } from "../../base/errors.ts";
import { parseId } from "../../base/ids.ts";
import { query, type Client } from "../client/client.ts";
import { findInPages } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";

const EXPERIMENT = graphql(`
  query GatedExperiment($id: ID!) {
    node(id: $id) {
      __typename
      ... on Candidate {
        experiment {
          id
        }
      }
      ... on Experiment {
        id
        name
        expectedRunCount
        repetitions
        dataset {
          id
        }
        progress {
          status
          executedCount
        }
        candidate {
          study {
            candidates {
              name
              experiment {
                id
              }
            }
          }
        }
      }
    }
  }
`);

const EXPERIMENTS = graphql(`
  query NamedExperiments($status: ExperimentJobStatus, $metadata: JSON, $after: String) {
    experiments(status: $status, metadata: $metadata, first: 500, after: $after) {
      edges {
        node {
          id
          name
          dataset {
            id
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

export interface Experiment {
  id: string;
  name: string;
  datasetId: string;
  status: string;
  runCount: number;
  expectedRunCount: number;
  exampleCount: number;
  /** The experiments of its study, by candidate name. Empty for an outside pipeline. */
  siblings: Map<string, string | undefined>;
}

/** A candidate's id stands for its experiment's. */
async function readExperiment(client: Client, id: string): Promise<Experiment | null> {
  const { node } = await query(client, EXPERIMENT, { id });
  if (node?.__typename === "Candidate" && node.experiment) return readExperiment(client, node.experiment.id);
  if (node?.__typename !== "Experiment") return null;
  const { name, expectedRunCount, repetitions, dataset, progress, candidate } = node;
  const siblings = new Map(candidate?.study.candidates.map((other) => [other.name, other.experiment?.id]));
  const { status, executedCount: runCount } = progress;
  const exampleCount = expectedRunCount / repetitions;
  return { id, name, datasetId: dataset.id, status, runCount, expectedRunCount, exampleCount, siblings };
}

/** By id, or else the newest of that name. */
export async function findExperiment(client: Client, idOrName: string): Promise<Experiment> {
  const readPage = async (after: string | null) => (await query(client, EXPERIMENTS, { after })).experiments;
  const id = parseId(idOrName) ? idOrName : (await findInPages(readPage, ({ name }) => name === idOrName))?.id;
  const experiment = id ? await readExperiment(client, id) : null;
  if (experiment) return experiment;
  throw new AssayError("NOT_FOUND", `No experiment has the id or name "${idOrName}".`);
}

/** `branch=main` as metadata. Null for any other kind of baseline. */
export function parseSelector(baseline: string): Record<string, string> | null {
  const [, key, value] = baseline.match(/^([\w.-]+)=(.+)$/) ?? [];
  return key && value ? { [key]: value } : null;
}

/** What `baseline` names for this experiment, or else why there is none. */
export async function findBaseline(
  client: Client,
  baseline: string,
  experiment: Experiment,
): Promise<Experiment | string> {
  const id = experiment.siblings.get(baseline) ?? (parseId(baseline) ? baseline : null);
  if (id) return (await readExperiment(client, id)) ?? `No experiment has the id ${id}.`;

  const metadata = parseSelector(baseline);
  const name = metadata ? experiment.name : baseline;
  const found = await findInPages(
    async (after) => (await query(client, EXPERIMENTS, { status: "COMPLETED", metadata, after })).experiments,
    (other) => other.name === name && other.dataset.id === experiment.datasetId && other.id !== experiment.id,
  );
  const missing = `No other completed experiment on this dataset is named "${name}"${metadata ? ` and has ${baseline}` : ""}.`;
  return (found && (await readExperiment(client, found.id))) ?? missing;
}
