/** What GraphiQL opens with. Those without variables run as they are, and print the ids that the others need. */
export const GRAPHIQL_TABS = [
  {
    query: `# The newest studies, and who won each.
# Press Ctrl-Enter to run it.
query Leaderboards {
  studies(first: 5) {
    edges {
      node {
        id
        name
        status
        leaderboard {
          entries {
            rank
            candidate { name experiment { id } }
            overallScore
            confidenceInterval { low high }
            totalCost
            reason
          }
        }
      }
    }
  }
}`,
  },
  {
    query: `# The newest experiments, each with its scores and cost.
query Experiments {
  experiments(first: 10) {
    edges {
      node {
        id
        name
        runCount
        errorRate
        averageRunLatencyMs
        annotationSummaries { annotationName meanScore confidenceInterval { low high } }
        costSummary { total { tokens cost } }
      }
    }
    pageInfo { hasNextPage endCursor }
  }
}`,
  },
  {
    query: `# The slowest runs of the newest experiment.
# By a score: col: { annotationName: "token_f1" }
query SlowestRuns {
  experiments(first: 1) {
    edges {
      node {
        name
        runs(first: 10, sort: { col: { metric: latencyMs }, dir: desc }) {
          edges {
            node {
              example { revision { input output } }
              output
              error
              latencyMs
              annotations { edges { node { name score explanation } } }
            }
          }
        }
      }
    }
  }
}`,
  },
  {
    query: `# Is one experiment better than another, and how
# sure is that? Put two ids from the Experiments tab,
# both of one dataset, under Variables.
query Compare($base: ID!, $other: ID!) {
  compareExperimentMetrics(baseExperimentId: $base, compareExperimentId: $other) {
    name
    baselineValue
    comparisonValue
    change
    paired { mean confidenceInterval { low high } isSignificant }
  }
  compareExperiments(baseExperimentId: $base, compareExperimentIds: [$other], first: 5) {
    edges {
      node {
        example { revision { input output } }
        repeatedRunGroups { runs { output error } }
      }
    }
  }
}`,
    variables: JSON.stringify({ base: "", other: "" }, null, 2),
  },
  {
    query: `# Leave this running and start a study:
# every change arrives here.
subscription Activity {
  activity {
    experiment { name }
    status
    executedCount
    evaluatedCount
    totalCount
  }
}`,
  },
];
