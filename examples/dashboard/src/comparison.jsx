import { graphql, useLazyLoadQuery } from "react-relay";

const query = graphql`
  query comparisonQuery($baselineId: ID!, $comparisonId: ID!) {
    compareCandidates(baselineCandidateId: $baselineId, comparisonCandidateId: $comparisonId) {
      baseline {
        name
      }
      comparison {
        name
      }
      metrics {
        name
        baselineValue
        comparisonValue
        verdict
      }
    }
  }
`;

const format = (value) => value?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? "unknown";

export function Comparison({ baselineId, comparisonId }) {
  const { baseline, comparison, metrics } = useLazyLoadQuery(query, { baselineId, comparisonId }).compareCandidates;
  return (
    <table>
      <caption>Comparison</caption>
      <thead>
        <tr>
          <th>Metric</th>
          <th>{baseline.name}</th>
          <th>{comparison.name}</th>
          <th>Verdict</th>
        </tr>
      </thead>
      <tbody>
        {metrics.map(({ name, baselineValue, comparisonValue, verdict }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{format(baselineValue)}</td>
            <td>{format(comparisonValue)}</td>
            <td>{verdict}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
