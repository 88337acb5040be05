import { graphql } from "../../sdk/generated/gql.ts";

export const VERSION = graphql(`
  query Version($id: ID!) {
    node(id: $id) {
      __typename
      ... on DatasetVersion {
        id
        number
        status
        exampleCount
        dataset {
          id
          name
        }
        splitSummaries {
          name
          exampleCount
          studyCount
          outsideExperimentCount
        }
      }
    }
  }
`);

graphql(`
  fragment PrintedExample on DatasetExample {
    id
    externalId
    revision(images: REFERENCE) {
      input
      output
      metadata
    }
  }
`);

export const EXAMPLES = graphql(`
  query Examples($id: ID!, $after: String, $split: String, $filter: String, $search: String) {
    node(id: $id) {
      __typename
      ... on DatasetVersion {
        page: examples(first: 200, after: $after, split: $split, filterCondition: $filter, search: $search) {
          pageInfo {
            hasNextPage
            endCursor
          }
          edges {
            node {
              ...PrintedExample
              splits(datasetVersionId: $id)
            }
          }
        }
      }
    }
  }
`);

export const DIFFERENCES = graphql(`
  query Differences($id: ID!, $baseId: ID, $after: String) {
    node(id: $id) {
      __typename
      ... on DatasetVersion {
        difference(baseDatasetVersionId: $baseId) {
          page: examples(first: 1000, after: $after) {
            pageInfo {
              hasNextPage
              endCursor
            }
            edges {
              node {
                kind
                splitsBefore
                splitsAfter
                before {
                  ...PrintedExample
                }
                after {
                  ...PrintedExample
                }
              }
            }
          }
        }
      }
    }
  }
`);

export const EDIT = graphql(`
  mutation EditDataset($input: EditDatasetInput!) {
    editDataset(input: $input) {
      version {
        id
      }
    }
  }
`);

export const DIVIDE = graphql(`
  mutation DivideDataset($input: DivideDatasetInput!) {
    divideDataset(input: $input) {
      version {
        id
      }
    }
  }
`);
