/** Asks the server for a gate. */
import { AssayError } from "../../base/errors.ts";
import { notFound, parseId } from "../../base/ids.ts";
import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import type { GateFragment, StudyGateInput } from "../generated/graphql.ts";
import { parseSelector, type GateOptions } from "./options.ts";

graphql(`
  fragment Gate on Gate {
    verdict
    experiment {
      id
      name
      dataset {
        id
      }
    }
    baseline {
      id
      name
      createdAt
      metadata
      candidate {
        study {
          id
          name
        }
      }
    }
    findings {
      kind
      metric
      message
    }
    notes
    configuration {
      field
      baseline
      comparison
      changed
      diff
    }
    metrics {
      name
      direction
      baselineValue
      comparisonValue
      delta
      change
      verdict
      detectableDifference
      baselineMissingFraction
      comparisonMissingFraction
      paired {
        count
        confidenceInterval {
          low
          high
        }
        pValue
        isSignificant
        higher
        lower
        equal
      }
      warnings
    }
  }
`);

const GATE = graphql(`
  query GateExperiment($input: GateInput!) {
    gate(input: $input) {
      ...Gate
    }
  }
`);

const GATE_STUDY = graphql(`
  query GateStudy($id: ID!, $input: StudyGateInput!) {
    node(id: $id) {
      __typename
      ... on Study {
        gate(input: $input) {
          verdict
          gates {
            ...Gate
          }
        }
      }
    }
  }
`);

const BY_ID = graphql(`
  query ExperimentById($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on Candidate {
        experiment {
          id
        }
      }
    }
  }
`);

const BY_NAME = graphql(`
  query ExperimentByName($name: String!) {
    experiments(name: $name, first: 1) {
      edges {
        node {
          id
        }
      }
    }
  }
`);

/** A candidate's id stands for its experiment's, and a name for the newest experiment of that name. */
async function findExperimentId(client: Client, idOrName: string): Promise<string> {
  let id: string | undefined;
  if (parseId(idOrName)) {
    const { node } = await query(client, BY_ID, { id: idOrName });
    if (node?.__typename === "Experiment") id = node.id;
    if (node?.__typename === "Candidate") id = node.experiment?.id;
  } else {
    id = (await query(client, BY_NAME, { name: idOrName })).experiments.edges[0]?.node.id;
  }
  if (id) return id;
  throw new AssayError("NOT_FOUND", `No experiment has the id or name "${idOrName}".`);
}

/** `names` are the study's candidates. They are tried first, since a name may look like an id or like branch=NAME. */
export async function criteriaOf(client: Client, options: GateOptions, names: string[] = []): Promise<StudyGateInput> {
  const { baseline, min, max, maxDrop } = options;
  const limits = { min, max, maxDrop };
  if (baseline === undefined) return limits;
  if (names.includes(baseline)) return { ...limits, baselineName: baseline };
  if (parseId(baseline)) return { ...limits, baselineId: await findExperimentId(client, baseline) };
  const baselineMetadata = parseSelector(baseline);
  return baselineMetadata ? { ...limits, baselineMetadata } : { ...limits, baselineName: baseline };
}

const withDatasetId = ({ experiment: { dataset, ...experiment }, ...gate }: GateFragment) => ({
  ...gate,
  experiment,
  datasetId: dataset.id,
});

export type Gate = ReturnType<typeof withDatasetId>;

/** `next` is the experiment to gate: its id, or its name. */
export async function compareOn(client: Client, next: string, options: GateOptions) {
  const experimentId = await findExperimentId(client, next);
  const criteria = await criteriaOf(client, options);
  const { gate } = await query(client, GATE, { input: { experimentId, ...criteria } });
  return { verdict: gate.verdict, gates: [withDatasetId(gate)] };
}

export async function gateStudy(client: Client, id: string, input: StudyGateInput) {
  const { node } = await query(client, GATE_STUDY, { id, input });
  if (node?.__typename !== "Study") throw notFound("Study");
  return { verdict: node.gate.verdict, gates: node.gate.gates.map(withDatasetId) };
}
