import { query, type Client } from "../client/client.ts";
import { graphql } from "../generated/gql.ts";

const REVIEWS = graphql(`
  query Reviews($id: ID!) {
    node(id: $id) {
      __typename
      ... on Study {
        reviews {
          id
          name
          isModelRated
          findings {
            metricName
            verdict
            summary
            moreExamplesNeeded
            estimates {
              experiment {
                id
                name
              }
              ratedCount
              score
              confidenceInterval {
                low
                high
              }
              difference
              differenceInterval {
                low
                high
              }
              metricScore
            }
          }
        }
      }
    }
  }
`);

export async function readReviewFindings(client: Client, id: string) {
  const { node } = await query(client, REVIEWS, { id });
  return node?.__typename === "Study" ? node.reviews : [];
}
