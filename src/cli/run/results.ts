import { notFound } from "../../base/ids.ts";
import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";

const RESULTS = graphql(`
  query Results($id: ID!) {
    node(id: $id) {
      __typename
      ... on Study {
        name
        status
        overview {
          latestOutcome
        }
        candidates {
          id
          name
          experiment {
            id
            expectedRunCount
            averageRunLatencyMs
            job {
              failureReason
            }
            progress {
              status
              executedCount
              errorCount
            }
            costSummary {
              total {
                cost
              }
            }
            evaluationCostSummary {
              total {
                cost
              }
            }
            annotationSummaries {
              annotationName
              direction
              meanScore
              confidenceInterval {
                low
                high
              }
              scoreCount
              errorCount
            }
          }
        }
        leaderboard {
          entries {
            rank
            candidate {
              name
            }
            overallScore
            confidenceInterval {
              low
              high
            }
            averageLatencyMs
            totalCost
            isTiedWithLeader
            isParetoOptimal
            reason
          }
        }
      }
    }
  }
`);

const FIRST_FAILURE = graphql(`
  query FirstFailure($id: ID!) {
    node(id: $id) {
      __typename
      ... on Experiment {
        runs(first: 1, filterCondition: "error is not None") {
          edges {
            node {
              error
            }
          }
        }
      }
    }
  }
`);

export type Results = Awaited<ReturnType<typeof readResults>>;

async function readFirstError(client: Client, id: string): Promise<string | null> {
  const { node } = await query(client, FIRST_FAILURE, { id });
  return node?.__typename === "Experiment" ? (node.runs.edges[0]?.node.error ?? null) : null;
}

/** What `--json` prints, and what the tables are made from. */
export async function readResults(client: Client, id: string) {
  const { node } = await query(client, RESULTS, { id });
  if (node?.__typename !== "Study") throw notFound("Study");
  const started = node.candidates.flatMap(({ experiment, ...rest }) => (experiment ? [{ ...rest, experiment }] : []));
  const candidates = started.map(async ({ experiment, ...candidate }) => ({
    ...candidate,
    experimentId: experiment.id,
    status: experiment.progress.status,
    reason: experiment.job?.failureReason ?? null,
    expectedRunCount: experiment.expectedRunCount,
    runCount: experiment.progress.executedCount,
    errorCount: experiment.progress.errorCount,
    firstError: experiment.progress.errorCount > 0 ? await readFirstError(client, experiment.id) : null,
    averageLatencyMs: experiment.averageRunLatencyMs,
    costUsd: experiment.costSummary.total.cost,
    evaluationCostUsd: experiment.evaluationCostSummary.total.cost,
    metrics: experiment.annotationSummaries.map(({ annotationName, ...summary }) => ({
      name: annotationName,
      ...summary,
    })),
  }));
  return {
    study: { id, name: node.name, status: node.status, outcome: node.overview.latestOutcome },
    candidates: await Promise.all(candidates),
    leaderboard: (node.leaderboard?.entries ?? []).map((entry) => ({ ...entry, candidate: entry.candidate.name })),
  };
}
