/* eslint-disable */
import * as types from './graphql.ts';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query Exportable($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n": typeof types.ExportableDocument,
    "\n  fragment Deletion on DeletionPreview {\n    versionCount\n    exampleCount\n    studies {\n      name\n    }\n    experimentCount\n    runCount\n    annotationCount\n    ratingCount\n    obstacle\n  }\n": typeof types.DeletionFragmentDoc,
    "\n  query DeletionPreview($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Dataset {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n      ... on Study {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n    }\n  }\n": typeof types.DeletionPreviewDocument,
    "\n  query DatasetsNamed($name: String!) {\n    datasets(name: $name, first: 2) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n": typeof types.DatasetsNamedDocument,
    "\n  query CurrentVersion($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n": typeof types.CurrentVersionDocument,
    "\n  query Version($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        id\n        number\n        status\n        exampleCount\n        dataset {\n          id\n          name\n        }\n        splitSummaries {\n          name\n          exampleCount\n          studyCount\n          outsideExperimentCount\n        }\n      }\n    }\n  }\n": typeof types.VersionDocument,
    "\n  fragment PrintedExample on DatasetExample {\n    id\n    externalId\n    revision(images: REFERENCE) {\n      input\n      output\n      metadata\n    }\n  }\n": typeof types.PrintedExampleFragmentDoc,
    "\n  query Examples($id: ID!, $after: String, $split: String, $filter: String, $search: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        page: examples(first: 200, after: $after, split: $split, filterCondition: $filter, search: $search) {\n          pageInfo {\n            hasNextPage\n            endCursor\n          }\n          edges {\n            node {\n              ...PrintedExample\n              splits(datasetVersionId: $id)\n            }\n          }\n        }\n      }\n    }\n  }\n": typeof types.ExamplesDocument,
    "\n  query Differences($id: ID!, $baseId: ID, $after: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        difference(baseDatasetVersionId: $baseId) {\n          page: examples(first: 1000, after: $after) {\n            pageInfo {\n              hasNextPage\n              endCursor\n            }\n            edges {\n              node {\n                kind\n                splitsBefore\n                splitsAfter\n                before {\n                  ...PrintedExample\n                }\n                after {\n                  ...PrintedExample\n                }\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n": typeof types.DifferencesDocument,
    "\n  mutation EditDataset($input: EditDatasetInput!) {\n    editDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n": typeof types.EditDatasetDocument,
    "\n  mutation DivideDataset($input: DivideDatasetInput!) {\n    divideDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n": typeof types.DivideDatasetDocument,
    "\n  query WorstRegressions($base: ID!, $next: ID!, $metric: String!, $first: Int!) {\n    compareExperiments(\n      baseExperimentId: $base\n      compareExperimentIds: [$next]\n      change: { metric: $metric, kind: REGRESSED, worstFirst: true }\n      first: $first\n    ) {\n      edges {\n        node {\n          example {\n            revision(images: REFERENCE) {\n              input\n              output\n            }\n          }\n          repeatedRunGroups {\n            runs {\n              output\n              error\n            }\n          }\n        }\n      }\n    }\n  }\n": typeof types.WorstRegressionsDocument,
    "\n  mutation CreateDemoReview($input: CreateReviewInput!) {\n    createReview(input: $input) {\n      review {\n        id\n        items(first: 30) {\n          edges {\n            node {\n              example {\n                externalId\n              }\n              runs {\n                id\n                output\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n": typeof types.CreateDemoReviewDocument,
    "\n  mutation RateDemoRuns($input: RateRunsInput!) {\n    rateRuns(input: $input) {\n      __typename\n    }\n  }\n": typeof types.RateDemoRunsDocument,
    "\n  fragment Gate on Gate {\n    verdict\n    experiment {\n      id\n      name\n      dataset {\n        id\n      }\n    }\n    baseline {\n      id\n      name\n      createdAt\n      metadata\n      candidate {\n        study {\n          id\n          name\n        }\n      }\n    }\n    findings {\n      kind\n      metric\n      message\n    }\n    notes\n    configuration {\n      field\n      baseline\n      comparison\n      changed\n      diff\n    }\n    metrics {\n      name\n      direction\n      baselineValue\n      comparisonValue\n      delta\n      change\n      verdict\n      detectableDifference\n      baselineMissingFraction\n      comparisonMissingFraction\n      paired {\n        count\n        confidenceInterval {\n          low\n          high\n        }\n        pValue\n        isSignificant\n        higher\n        lower\n        equal\n      }\n      warnings\n    }\n  }\n": typeof types.GateFragmentDoc,
    "\n  query GateExperiment($input: GateInput!) {\n    gate(input: $input) {\n      ...Gate\n    }\n  }\n": typeof types.GateExperimentDocument,
    "\n  query GateStudy($id: ID!, $input: StudyGateInput!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        gate(input: $input) {\n          verdict\n          gates {\n            ...Gate\n          }\n        }\n      }\n    }\n  }\n": typeof types.GateStudyDocument,
    "\n  query ExperimentById($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n    }\n  }\n": typeof types.ExperimentByIdDocument,
    "\n  query ExperimentByName($name: String!) {\n    experiments(name: $name, first: 1) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n": typeof types.ExperimentByNameDocument,
    "\n  mutation Start($input: StartStudyInput!) {\n    startStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n": typeof types.StartDocument,
    "\n  mutation ArchiveStudy($id: ID!) {\n    archiveStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n": typeof types.ArchiveStudyDocument,
    "\n  query Progress($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        progress {\n          status\n          fraction\n          totalCount\n          executedCount\n          errorCount\n          waitReason\n          costUsd\n          heldUsd\n          possiblyBilledUsd\n        }\n      }\n    }\n  }\n": typeof types.ProgressDocument,
    "\n  mutation Cancel($id: ID!) {\n    cancelStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n": typeof types.CancelDocument,
    "\n  query Results($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        name\n        status\n        selection {\n          summary\n          exampleCount\n          wholeCount\n        }\n        overview {\n          latestOutcome\n        }\n        candidates {\n          id\n          name\n          experiment {\n            id\n            expectedRunCount\n            latencyMs\n            troubles {\n              kind\n              metricName\n              count\n              commonestReason\n              filterCondition\n              message\n            }\n            job {\n              failureReason\n            }\n            progress {\n              status\n              executedCount\n              errorCount\n            }\n            costSummary {\n              total {\n                cost\n              }\n            }\n            evaluationCostSummary {\n              total {\n                cost\n              }\n            }\n            annotationSummaries {\n              annotationName\n              direction\n              score\n              scoreInterval {\n                low\n                high\n              }\n              caveat\n              meanScore\n              confidenceInterval {\n                low\n                high\n              }\n              scoreCount\n              errorCount\n            }\n          }\n        }\n        spentUsd\n        possiblyBilledUsd\n        leaderboard {\n          verdict\n          winner {\n            name\n          }\n          entries {\n            rank\n            candidate {\n              name\n            }\n            overallScore\n            sharedScore\n            isUnfinished\n            confidenceInterval {\n              low\n              high\n            }\n            averageLatencyMs\n            totalCost\n            isTiedWithLeader\n            isParetoOptimal\n            reason\n          }\n        }\n      }\n    }\n  }\n": typeof types.ResultsDocument,
    "\n  query NewestStudies {\n    studies(first: 1000) {\n      edges {\n        node {\n          id\n          name\n          metadata\n          status\n        }\n      }\n    }\n  }\n": typeof types.NewestStudiesDocument,
    "\n  query StudyNeeds($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        status\n        candidates {\n          runtime {\n            baseUrl\n          }\n          evaluationProviders {\n            baseUrl\n          }\n        }\n      }\n    }\n  }\n": typeof types.StudyNeedsDocument,
    "\n  mutation Resume($input: ResumeStudyInput!) {\n    resumeStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n": typeof types.ResumeDocument,
    "\n  query Reviews($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        reviews {\n          id\n          name\n          isModelRated\n          findings {\n            metricName\n            verdict\n            summary\n            moreExamplesNeeded\n            estimates {\n              experiment {\n                id\n                name\n              }\n              ratedCount\n              score\n              confidenceInterval {\n                low\n                high\n              }\n              difference\n              differenceInterval {\n                low\n                high\n              }\n              metricScore\n            }\n          }\n        }\n      }\n    }\n  }\n": typeof types.ReviewsDocument,
};
const documents: Documents = {
    "\n  query Exportable($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n": types.ExportableDocument,
    "\n  fragment Deletion on DeletionPreview {\n    versionCount\n    exampleCount\n    studies {\n      name\n    }\n    experimentCount\n    runCount\n    annotationCount\n    ratingCount\n    obstacle\n  }\n": types.DeletionFragmentDoc,
    "\n  query DeletionPreview($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Dataset {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n      ... on Study {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n    }\n  }\n": types.DeletionPreviewDocument,
    "\n  query DatasetsNamed($name: String!) {\n    datasets(name: $name, first: 2) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n": types.DatasetsNamedDocument,
    "\n  query CurrentVersion($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n": types.CurrentVersionDocument,
    "\n  query Version($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        id\n        number\n        status\n        exampleCount\n        dataset {\n          id\n          name\n        }\n        splitSummaries {\n          name\n          exampleCount\n          studyCount\n          outsideExperimentCount\n        }\n      }\n    }\n  }\n": types.VersionDocument,
    "\n  fragment PrintedExample on DatasetExample {\n    id\n    externalId\n    revision(images: REFERENCE) {\n      input\n      output\n      metadata\n    }\n  }\n": types.PrintedExampleFragmentDoc,
    "\n  query Examples($id: ID!, $after: String, $split: String, $filter: String, $search: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        page: examples(first: 200, after: $after, split: $split, filterCondition: $filter, search: $search) {\n          pageInfo {\n            hasNextPage\n            endCursor\n          }\n          edges {\n            node {\n              ...PrintedExample\n              splits(datasetVersionId: $id)\n            }\n          }\n        }\n      }\n    }\n  }\n": types.ExamplesDocument,
    "\n  query Differences($id: ID!, $baseId: ID, $after: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        difference(baseDatasetVersionId: $baseId) {\n          page: examples(first: 1000, after: $after) {\n            pageInfo {\n              hasNextPage\n              endCursor\n            }\n            edges {\n              node {\n                kind\n                splitsBefore\n                splitsAfter\n                before {\n                  ...PrintedExample\n                }\n                after {\n                  ...PrintedExample\n                }\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n": types.DifferencesDocument,
    "\n  mutation EditDataset($input: EditDatasetInput!) {\n    editDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n": types.EditDatasetDocument,
    "\n  mutation DivideDataset($input: DivideDatasetInput!) {\n    divideDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n": types.DivideDatasetDocument,
    "\n  query WorstRegressions($base: ID!, $next: ID!, $metric: String!, $first: Int!) {\n    compareExperiments(\n      baseExperimentId: $base\n      compareExperimentIds: [$next]\n      change: { metric: $metric, kind: REGRESSED, worstFirst: true }\n      first: $first\n    ) {\n      edges {\n        node {\n          example {\n            revision(images: REFERENCE) {\n              input\n              output\n            }\n          }\n          repeatedRunGroups {\n            runs {\n              output\n              error\n            }\n          }\n        }\n      }\n    }\n  }\n": types.WorstRegressionsDocument,
    "\n  mutation CreateDemoReview($input: CreateReviewInput!) {\n    createReview(input: $input) {\n      review {\n        id\n        items(first: 30) {\n          edges {\n            node {\n              example {\n                externalId\n              }\n              runs {\n                id\n                output\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n": types.CreateDemoReviewDocument,
    "\n  mutation RateDemoRuns($input: RateRunsInput!) {\n    rateRuns(input: $input) {\n      __typename\n    }\n  }\n": types.RateDemoRunsDocument,
    "\n  fragment Gate on Gate {\n    verdict\n    experiment {\n      id\n      name\n      dataset {\n        id\n      }\n    }\n    baseline {\n      id\n      name\n      createdAt\n      metadata\n      candidate {\n        study {\n          id\n          name\n        }\n      }\n    }\n    findings {\n      kind\n      metric\n      message\n    }\n    notes\n    configuration {\n      field\n      baseline\n      comparison\n      changed\n      diff\n    }\n    metrics {\n      name\n      direction\n      baselineValue\n      comparisonValue\n      delta\n      change\n      verdict\n      detectableDifference\n      baselineMissingFraction\n      comparisonMissingFraction\n      paired {\n        count\n        confidenceInterval {\n          low\n          high\n        }\n        pValue\n        isSignificant\n        higher\n        lower\n        equal\n      }\n      warnings\n    }\n  }\n": types.GateFragmentDoc,
    "\n  query GateExperiment($input: GateInput!) {\n    gate(input: $input) {\n      ...Gate\n    }\n  }\n": types.GateExperimentDocument,
    "\n  query GateStudy($id: ID!, $input: StudyGateInput!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        gate(input: $input) {\n          verdict\n          gates {\n            ...Gate\n          }\n        }\n      }\n    }\n  }\n": types.GateStudyDocument,
    "\n  query ExperimentById($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n    }\n  }\n": types.ExperimentByIdDocument,
    "\n  query ExperimentByName($name: String!) {\n    experiments(name: $name, first: 1) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n": types.ExperimentByNameDocument,
    "\n  mutation Start($input: StartStudyInput!) {\n    startStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n": types.StartDocument,
    "\n  mutation ArchiveStudy($id: ID!) {\n    archiveStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n": types.ArchiveStudyDocument,
    "\n  query Progress($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        progress {\n          status\n          fraction\n          totalCount\n          executedCount\n          errorCount\n          waitReason\n          costUsd\n          heldUsd\n          possiblyBilledUsd\n        }\n      }\n    }\n  }\n": types.ProgressDocument,
    "\n  mutation Cancel($id: ID!) {\n    cancelStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n": types.CancelDocument,
    "\n  query Results($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        name\n        status\n        selection {\n          summary\n          exampleCount\n          wholeCount\n        }\n        overview {\n          latestOutcome\n        }\n        candidates {\n          id\n          name\n          experiment {\n            id\n            expectedRunCount\n            latencyMs\n            troubles {\n              kind\n              metricName\n              count\n              commonestReason\n              filterCondition\n              message\n            }\n            job {\n              failureReason\n            }\n            progress {\n              status\n              executedCount\n              errorCount\n            }\n            costSummary {\n              total {\n                cost\n              }\n            }\n            evaluationCostSummary {\n              total {\n                cost\n              }\n            }\n            annotationSummaries {\n              annotationName\n              direction\n              score\n              scoreInterval {\n                low\n                high\n              }\n              caveat\n              meanScore\n              confidenceInterval {\n                low\n                high\n              }\n              scoreCount\n              errorCount\n            }\n          }\n        }\n        spentUsd\n        possiblyBilledUsd\n        leaderboard {\n          verdict\n          winner {\n            name\n          }\n          entries {\n            rank\n            candidate {\n              name\n            }\n            overallScore\n            sharedScore\n            isUnfinished\n            confidenceInterval {\n              low\n              high\n            }\n            averageLatencyMs\n            totalCost\n            isTiedWithLeader\n            isParetoOptimal\n            reason\n          }\n        }\n      }\n    }\n  }\n": types.ResultsDocument,
    "\n  query NewestStudies {\n    studies(first: 1000) {\n      edges {\n        node {\n          id\n          name\n          metadata\n          status\n        }\n      }\n    }\n  }\n": types.NewestStudiesDocument,
    "\n  query StudyNeeds($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        status\n        candidates {\n          runtime {\n            baseUrl\n          }\n          evaluationProviders {\n            baseUrl\n          }\n        }\n      }\n    }\n  }\n": types.StudyNeedsDocument,
    "\n  mutation Resume($input: ResumeStudyInput!) {\n    resumeStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n": types.ResumeDocument,
    "\n  query Reviews($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        reviews {\n          id\n          name\n          isModelRated\n          findings {\n            metricName\n            verdict\n            summary\n            moreExamplesNeeded\n            estimates {\n              experiment {\n                id\n                name\n              }\n              ratedCount\n              score\n              confidenceInterval {\n                low\n                high\n              }\n              difference\n              differenceInterval {\n                low\n                high\n              }\n              metricScore\n            }\n          }\n        }\n      }\n    }\n  }\n": types.ReviewsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Exportable($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ExportableDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Deletion on DeletionPreview {\n    versionCount\n    exampleCount\n    studies {\n      name\n    }\n    experimentCount\n    runCount\n    annotationCount\n    ratingCount\n    obstacle\n  }\n"): typeof import('./graphql.ts').DeletionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeletionPreview($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Dataset {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n      ... on Study {\n        deletionPreview {\n          ...Deletion\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').DeletionPreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DatasetsNamed($name: String!) {\n    datasets(name: $name, first: 2) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').DatasetsNamedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CurrentVersion($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Dataset {\n        latestVersion {\n          id\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').CurrentVersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Version($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        id\n        number\n        status\n        exampleCount\n        dataset {\n          id\n          name\n        }\n        splitSummaries {\n          name\n          exampleCount\n          studyCount\n          outsideExperimentCount\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').VersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PrintedExample on DatasetExample {\n    id\n    externalId\n    revision(images: REFERENCE) {\n      input\n      output\n      metadata\n    }\n  }\n"): typeof import('./graphql.ts').PrintedExampleFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Examples($id: ID!, $after: String, $split: String, $filter: String, $search: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        page: examples(first: 200, after: $after, split: $split, filterCondition: $filter, search: $search) {\n          pageInfo {\n            hasNextPage\n            endCursor\n          }\n          edges {\n            node {\n              ...PrintedExample\n              splits(datasetVersionId: $id)\n            }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ExamplesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Differences($id: ID!, $baseId: ID, $after: String) {\n    node(id: $id) {\n      __typename\n      ... on DatasetVersion {\n        difference(baseDatasetVersionId: $baseId) {\n          page: examples(first: 1000, after: $after) {\n            pageInfo {\n              hasNextPage\n              endCursor\n            }\n            edges {\n              node {\n                kind\n                splitsBefore\n                splitsAfter\n                before {\n                  ...PrintedExample\n                }\n                after {\n                  ...PrintedExample\n                }\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').DifferencesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EditDataset($input: EditDatasetInput!) {\n    editDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').EditDatasetDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DivideDataset($input: DivideDatasetInput!) {\n    divideDataset(input: $input) {\n      version {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').DivideDatasetDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WorstRegressions($base: ID!, $next: ID!, $metric: String!, $first: Int!) {\n    compareExperiments(\n      baseExperimentId: $base\n      compareExperimentIds: [$next]\n      change: { metric: $metric, kind: REGRESSED, worstFirst: true }\n      first: $first\n    ) {\n      edges {\n        node {\n          example {\n            revision(images: REFERENCE) {\n              input\n              output\n            }\n          }\n          repeatedRunGroups {\n            runs {\n              output\n              error\n            }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').WorstRegressionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateDemoReview($input: CreateReviewInput!) {\n    createReview(input: $input) {\n      review {\n        id\n        items(first: 30) {\n          edges {\n            node {\n              example {\n                externalId\n              }\n              runs {\n                id\n                output\n              }\n            }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').CreateDemoReviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RateDemoRuns($input: RateRunsInput!) {\n    rateRuns(input: $input) {\n      __typename\n    }\n  }\n"): typeof import('./graphql.ts').RateDemoRunsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Gate on Gate {\n    verdict\n    experiment {\n      id\n      name\n      dataset {\n        id\n      }\n    }\n    baseline {\n      id\n      name\n      createdAt\n      metadata\n      candidate {\n        study {\n          id\n          name\n        }\n      }\n    }\n    findings {\n      kind\n      metric\n      message\n    }\n    notes\n    configuration {\n      field\n      baseline\n      comparison\n      changed\n      diff\n    }\n    metrics {\n      name\n      direction\n      baselineValue\n      comparisonValue\n      delta\n      change\n      verdict\n      detectableDifference\n      baselineMissingFraction\n      comparisonMissingFraction\n      paired {\n        count\n        confidenceInterval {\n          low\n          high\n        }\n        pValue\n        isSignificant\n        higher\n        lower\n        equal\n      }\n      warnings\n    }\n  }\n"): typeof import('./graphql.ts').GateFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GateExperiment($input: GateInput!) {\n    gate(input: $input) {\n      ...Gate\n    }\n  }\n"): typeof import('./graphql.ts').GateExperimentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GateStudy($id: ID!, $input: StudyGateInput!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        gate(input: $input) {\n          verdict\n          gates {\n            ...Gate\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').GateStudyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExperimentById($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Candidate {\n        experiment {\n          id\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ExperimentByIdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExperimentByName($name: String!) {\n    experiments(name: $name, first: 1) {\n      edges {\n        node {\n          id\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ExperimentByNameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Start($input: StartStudyInput!) {\n    startStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').StartDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ArchiveStudy($id: ID!) {\n    archiveStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ArchiveStudyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Progress($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        progress {\n          status\n          fraction\n          totalCount\n          executedCount\n          errorCount\n          waitReason\n          costUsd\n          heldUsd\n          possiblyBilledUsd\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ProgressDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Cancel($id: ID!) {\n    cancelStudy(input: { id: $id }) {\n      study {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').CancelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Results($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        name\n        status\n        selection {\n          summary\n          exampleCount\n          wholeCount\n        }\n        overview {\n          latestOutcome\n        }\n        candidates {\n          id\n          name\n          experiment {\n            id\n            expectedRunCount\n            latencyMs\n            troubles {\n              kind\n              metricName\n              count\n              commonestReason\n              filterCondition\n              message\n            }\n            job {\n              failureReason\n            }\n            progress {\n              status\n              executedCount\n              errorCount\n            }\n            costSummary {\n              total {\n                cost\n              }\n            }\n            evaluationCostSummary {\n              total {\n                cost\n              }\n            }\n            annotationSummaries {\n              annotationName\n              direction\n              score\n              scoreInterval {\n                low\n                high\n              }\n              caveat\n              meanScore\n              confidenceInterval {\n                low\n                high\n              }\n              scoreCount\n              errorCount\n            }\n          }\n        }\n        spentUsd\n        possiblyBilledUsd\n        leaderboard {\n          verdict\n          winner {\n            name\n          }\n          entries {\n            rank\n            candidate {\n              name\n            }\n            overallScore\n            sharedScore\n            isUnfinished\n            confidenceInterval {\n              low\n              high\n            }\n            averageLatencyMs\n            totalCost\n            isTiedWithLeader\n            isParetoOptimal\n            reason\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ResultsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query NewestStudies {\n    studies(first: 1000) {\n      edges {\n        node {\n          id\n          name\n          metadata\n          status\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').NewestStudiesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query StudyNeeds($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        status\n        candidates {\n          runtime {\n            baseUrl\n          }\n          evaluationProviders {\n            baseUrl\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').StudyNeedsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Resume($input: ResumeStudyInput!) {\n    resumeStudy(input: $input) {\n      study {\n        id\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ResumeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Reviews($id: ID!) {\n    node(id: $id) {\n      __typename\n      ... on Study {\n        reviews {\n          id\n          name\n          isModelRated\n          findings {\n            metricName\n            verdict\n            summary\n            moreExamplesNeeded\n            estimates {\n              experiment {\n                id\n                name\n              }\n              ratedCount\n              score\n              confidenceInterval {\n                low\n                high\n              }\n              difference\n              differenceInterval {\n                low\n                high\n              }\n              metricScore\n            }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ReviewsDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
