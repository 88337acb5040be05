import { query, type Client } from "../../sdk/client/client.ts";
import { graphql } from "../../sdk/generated/gql.ts";

const WORST = graphql(`
  query WorstRegressions($base: ID!, $next: ID!, $metric: String!, $first: Int!) {
    compareExperiments(
      baseExperimentId: $base
      compareExperimentIds: [$next]
      change: { metric: $metric, kind: REGRESSED, worstFirst: true }
      first: $first
    ) {
      edges {
        node {
          example {
            revision(images: REFERENCE) {
              input
              output
            }
          }
          repeatedRunGroups {
            runs {
              output
              error
            }
          }
        }
      }
    }
  }
`);

const SHOWN = 5;

export interface Regression {
  input: unknown;
  reference: unknown;
  baseline: { output: unknown; error: string | null } | undefined;
  comparison: { output: unknown; error: string | null } | undefined;
}

/** The examples that lost most on `metric`, each with one run from either side: a failed one, if any. */
export async function readWorstRegressions(
  client: Client,
  base: string,
  next: string,
  metric: string,
): Promise<Regression[]> {
  const { compareExperiments } = await query(client, WORST, { base, next, metric, first: SHOWN });
  return compareExperiments.edges.map(({ node: { example, repeatedRunGroups } }) => {
    const [before, after] = repeatedRunGroups.map(({ runs }) => runs);
    return {
      input: example.revision.input,
      reference: example.revision.output,
      baseline: before?.find((run) => !run.error) ?? before?.[0],
      comparison: after?.find((run) => run.error) ?? after?.[0],
    };
  });
}
