import { Box, Text } from "@mantine/core";
import type { AnnotationFragment, RunRowFragment } from "../generated/graphql.ts";
import { formatNumber, labelOf, UNKNOWN } from "../ui/format.ts";
import { Excerpt, Muted } from "../ui/value.tsx";

export function Score({ annotation }: { annotation: AnnotationFragment | undefined }) {
  if (!annotation) return <Muted>{UNKNOWN}</Muted>;
  if (annotation.error !== null)
    return (
      <Text span inherit c="var(--worse)">
        Error
      </Text>
    );
  return annotation.score === null ? (annotation.label?.slice(0, 40) ?? UNKNOWN) : formatNumber(annotation.score);
}

export function evaluatorOf({ evaluatorType, evaluatorVersion, annotatorKind }: AnnotationFragment): string {
  return evaluatorType ? `${labelOf(evaluatorType)} v${evaluatorVersion}` : labelOf(annotatorKind);
}

export function OutputExcerpt({
  run,
  lines,
}: {
  run: Pick<RunRowFragment, "output" | "error">;
  lines?: number | null;
}) {
  if (run.error === null) return <Excerpt value={run.output} lines={lines} />;
  return (
    <Box c="var(--worse)">
      <Excerpt value={`Failed: ${run.error}`} lines={lines} />
    </Box>
  );
}
