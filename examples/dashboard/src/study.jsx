import { useMemo, useState } from "react";
import { graphql, useFragment, useMutation, useSubscription } from "react-relay";

const row = graphql`
  fragment study_row on Study {
    id
    name
    status
    progress {
      executedCount
      totalCount
    }
    leaderboard {
      summary
    }
    candidates {
      id
      name
    }
  }
`;

// Both answer with the study, whose id is all that Relay needs to update the row.
const subscription = graphql`
  subscription studyProgressSubscription($id: ID!) {
    studyProgress(studyId: $id) {
      study {
        ...study_row
      }
    }
  }
`;

const cancellation = graphql`
  mutation studyCancelMutation($id: ID!) {
    cancelStudy(input: { id: $id }) {
      study {
        ...study_row
      }
    }
  }
`;

function Follow({ id, onError }) {
  useSubscription(useMemo(() => ({ subscription, variables: { id }, onError }), [id, onError]));
  return null;
}

export function Study({ study, onCompare }) {
  const { id, name, status, progress, leaderboard, candidates } = useFragment(row, study);
  const [cancel, isCancelling] = useMutation(cancellation);
  const [error, setError] = useState(null);
  const [baseline, ...others] = candidates;
  const isLive = status === "DRAFT" || status === "RUNNING";

  return (
    <tr>
      <td>{name}</td>
      <td>{status}</td>
      <td>
        {progress.executedCount} of {progress.totalCount}
      </td>
      <td>{leaderboard?.summary}</td>
      <td>
        {isLive && <Follow id={id} onError={setError} />}
        {status === "RUNNING" && (
          <button disabled={isCancelling} onClick={() => cancel({ variables: { id }, onError: setError })}>
            Cancel
          </button>
        )}
        {status === "COMPLETED" &&
          others.map((other) => (
            <button key={other.id} onClick={() => onCompare({ baselineId: baseline.id, comparisonId: other.id })}>
              Compare {other.name}
            </button>
          ))}
        {error && <p role="alert">{error.message ?? "The updates have stopped. Reload the page."}</p>}
      </td>
    </tr>
  );
}
