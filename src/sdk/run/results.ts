import { notFound } from "../../base/ids.ts";
import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";
import { readReviewFindings } from "./reviews.ts";

const RESULTS = graphql(`
  query Results($id: ID!) {
    node(id: $id) {
      __typename
      ... on Study {
        name
        status
        selection {
          summary
          exampleCount
          wholeCount
        }
        overview {
          latestOutcome
        }
        candidates {
          id
          name
          experiment {
            id
            expectedRunCount
            latencyMs
            troubles {
              kind
              metricName
              count
              commonestReason
              filterCondition
              message
            }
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
              score
              scoreInterval {
                low
                high
              }
              caveat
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
        spentUsd
        possiblyBilledUsd
        leaderboard {
          verdict
          winner {
            name
          }
          entries {
            rank
            candidate {
              name
            }
            overallScore
            sharedScore
            isUnfinished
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

export type StoredResults = Awaited<ReturnType<typeof readResults>>;

/** What `--json` prints, and what the tables are made from. */
export async function readResults(client: Client, id: string) {
  const { node } = await query(client, RESULTS, { id });
  if (node?.__typename !== "Study") throw notFound("Study");
  const started = node.candidates.flatMap(({ experiment, ...rest }) => (experiment ? [{ ...rest, experiment }] : []));
  const candidates = started.map(({ experiment, ...candidate }) => ({
    ...candidate,
    experimentId: experiment.id,
    status: experiment.progress.status,
    reason: experiment.job?.failureReason ?? null,
    expectedRunCount: experiment.expectedRunCount,
    runCount: experiment.progress.executedCount,
    errorCount: experiment.progress.errorCount,
    troubles: experiment.troubles,
    averageLatencyMs: experiment.latencyMs,
    costUsd: experiment.costSummary.total.cost,
    evaluationCostUsd: experiment.evaluationCostSummary.total.cost,
    metrics: experiment.annotationSummaries.map(({ annotationName, ...summary }) => ({
      name: annotationName,
      ...summary,
    })),
  }));
  return {
    study: {
      id,
      name: node.name,
      status: node.status,
      selection: node.selection,
      verdict: node.leaderboard?.verdict ?? "CANNOT_TELL",
      winner: node.leaderboard?.winner?.name ?? null,
      outcome: node.overview.latestOutcome,
      spentUsd: node.spentUsd,
      possiblyBilledUsd: node.possiblyBilledUsd,
    },
    candidates,
    reviews: await readReviewFindings(client, id),
    leaderboard: (node.leaderboard?.entries ?? []).map((entry) => ({ ...entry, candidate: entry.candidate.name })),
  };
}
