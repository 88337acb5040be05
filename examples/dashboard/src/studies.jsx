import { Suspense, useState, useTransition } from "react";
import { graphql, useLazyLoadQuery, usePaginationFragment } from "react-relay";
import { Comparison } from "./comparison.jsx";
import { Study } from "./study.jsx";

const STATUSES = ["DRAFT", "RUNNING", "COMPLETED", "FAILED", "CANCELLED"];

const query = graphql`
  query studiesQuery {
    ...studies_page
  }
`;

const page = graphql`
  fragment studies_page on Query
  @refetchable(queryName: "studiesPageQuery")
  @argumentDefinitions(
    first: { type: "Int", defaultValue: 10 }
    after: { type: "String" }
    status: { type: "StudyStatus" }
  ) {
    studies(first: $first, after: $after, status: $status) @connection(key: "studies_studies") {
      totalCount
      edges {
        node {
          id
          ...study_row
        }
      }
    }
  }
`;

export function Studies() {
  const { data, hasNext, isLoadingNext, loadNext, refetch } = usePaginationFragment(page, useLazyLoadQuery(query, {}));
  const [isRefetching, startTransition] = useTransition();
  const [status, setStatus] = useState("");
  const [compared, setCompared] = useState(null);
  const { edges, totalCount } = data.studies;

  function show(chosen) {
    setStatus(chosen);
    startTransition(() => void refetch({ status: chosen || null }, { fetchPolicy: "network-only" }));
  }

  return (
    <>
      <h1>Studies</h1>
      <label>
        Status{" "}
        <select value={status} onChange={(event) => show(event.target.value)}>
          <option value="">Any</option>
          {STATUSES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>{" "}
      <button disabled={isRefetching} onClick={() => show(status)}>
        Refresh
      </button>
      <table aria-label="Studies">
        <thead>
          <tr>
            <th>Name</th>
            <th>Status</th>
            <th>Runs</th>
            <th>Outcome</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {edges.map(({ node }) => (
            <Study key={node.id} study={node} onCompare={setCompared} />
          ))}
        </tbody>
      </table>
      <p>
        {edges.length} of {totalCount}{" "}
        {hasNext && (
          <button disabled={isLoadingNext} onClick={() => loadNext(10)}>
            More
          </button>
        )}
      </p>
      <Suspense fallback="Comparing…">{compared && <Comparison {...compared} />}</Suspense>
    </>
  );
}
