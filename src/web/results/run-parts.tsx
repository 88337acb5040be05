import { Box, Text } from "@mantine/core";
import type { AnnotationFragment, RunRowFragment } from "../generated/graphql.ts";
import { formatNumber, labelOf, shorten, UNKNOWN } from "../ui/format.ts";
import { Muted } from "../ui/text.tsx";
import { Excerpt } from "../ui/value.tsx";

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

/** For a table's cell: the score, over the start of what was scored. */
export function ScoreCell({ annotation }: { annotation: AnnotationFragment | undefined }) {
  return (
    <>
      <Score annotation={annotation} />
      {annotation?.extracted && (
        <Text size="xs" c="dimmed" title={annotation.extracted}>
          {shorten(annotation.extracted, 16)}
        </Text>
      )}
    </>
  );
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
