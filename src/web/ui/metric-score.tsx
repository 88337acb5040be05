import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { MetricScoreFragment } from "../generated/graphql.ts";
import { formatInterval, formatPercent, formatScore, shorten } from "./format.ts";

type Scored = Pick<MetricScoreFragment, "score"> & Partial<MetricScoreFragment>;

function Remark({ color = "dimmed", children }: { color?: string; children: ReactNode }) {
  return (
    <Text span display="block" size="xs" fw={400} c={color} style={{ whiteSpace: "normal", overflowWrap: "anywhere" }}>
      {children}
    </Text>
  );
}

const MAX_LABELS = 4;

/** For a metric that has labels and no scores. They come commonest first. */
function Labels({ labels }: { labels: MetricScoreFragment["labelFractions"] }) {
  const [first, ...others] = labels
    .slice(0, MAX_LABELS)
    .map(({ label, fraction }) => `${shorten(label, 24)} ${formatPercent(fraction)}`);
  return (
    <>
      {first}
      <Remark>{[...others, ...(labels.length > MAX_LABELS ? ["…"] : [])].join(", ")}</Remark>
    </>
  );
}

/** The one way to show a score, so that its interval and caveat are always beside it. */
export function MetricScore({ of: { score, scoreInterval, caveat, meanScore, labelFractions = [] } }: { of: Scored }) {
  const labels = score === null && meanScore === null ? labelFractions : [];
  return (
    <Text span inherit display="block" miw={caveat ? "9rem" : "6.5rem"}>
      {labels.length > 0 ? <Labels labels={labels} /> : formatScore(score)}
      {scoreInterval && <Remark>{formatInterval(scoreInterval)}</Remark>}
      {caveat && <Remark color="var(--mantine-color-yellow-light-color)">{caveat}</Remark>}
      {score === null && typeof meanScore === "number" && (
        <Remark>Mean of the scored ones only: {formatScore(meanScore)}</Remark>
      )}
    </Text>
  );
}
