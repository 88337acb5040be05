import { Button, Group, Kbd, Paper, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useHotkeys, type HotkeyItem } from "@mantine/hooks";
import { IconCircleCheck } from "@tabler/icons-react";
import { useEffect, useRef } from "react";
import { ExampleParts } from "../datasets/example-parts.tsx";
import type { RatedReviewFragment, RatingScale } from "../generated/graphql.ts";
import { formatCount, plural } from "../ui/format.ts";
import { TextLink } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import { Empty, Loading, Problems } from "../ui/states.tsx";
import { Muted } from "../ui/text.tsx";
import { Value } from "../ui/value.tsx";
import { useUnsentRatings } from "./unsent-ratings.ts";
import { useRating, type Mark, type Step } from "./use-rating.ts";

const CHOICES: Record<RatingScale, { key: string; label: string; score: number }[]> = {
  PASS_FAIL: [
    { key: "P", label: "Pass", score: 1 },
    { key: "F", label: "Fail", score: 0 },
  ],
  FIVE_STEPS: ["Worst", "Poor", "Fair", "Good", "Best"].map((label, at) => ({
    key: `${at + 1}`,
    label,
    score: at / 4,
  })),
};

interface CardProps {
  label: string;
  output: Step["output"];
  mark: Mark;
  scale: RatingScale;
  isCurrent: boolean;
  onChoose: () => void;
  onRate: (score: number) => void;
}

function OutputCard({ label, output, mark, scale, isCurrent, onChoose, onRate }: CardProps) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCurrent) card.current?.focus();
  }, [isCurrent]);
  return (
    <Paper
      ref={card}
      withBorder
      p="sm"
      role="group"
      aria-label={label}
      aria-current={isCurrent}
      tabIndex={-1}
      onClick={({ target }) => target instanceof Element && !target.closest("button") && onChoose()}
      style={{ outline: isCurrent ? "2px solid var(--mantine-primary-color-filled)" : "none" }}
    >
      <Stack gap="xs" h="100%">
        <Text size="xs" c="dimmed" fw={500}>
          {label}
        </Text>
        <Value value={output.run.output} />
        {mark.comment && <Muted>{mark.comment}</Muted>}
        <Group gap={6} mt="auto">
          {CHOICES[scale].map(({ key, label: choice, score }) => (
            <Button
              key={key}
              size="compact-sm"
              variant={mark.score === score ? "filled" : "default"}
              aria-pressed={mark.score === score}
              aria-keyshortcuts={key}
              onClick={() => onRate(score)}
            >
              {choice}
            </Button>
          ))}
        </Group>
      </Stack>
    </Paper>
  );
}

function Keys({ scale }: { scale: RatingScale }) {
  const others = Object.entries({ C: "Comment", U: "Undo", "←": "Back", "→": "Forward" });
  return (
    <Group gap="md">
      {[...CHOICES[scale].map(({ key, label }) => [key, label]), ...others].map(([key, label]) => (
        <Text key={key} size="xs">
          <Kbd size="xs">{key}</Kbd> {label}
        </Text>
      ))}
    </Group>
  );
}

export function RatingDesk({ review, reviewer }: { review: RatedReviewFragment; reviewer: string }) {
  const rating = useRating(review.id, reviewer);
  const unsent = useUnsentRatings();
  const commentBox = useRef<HTMLInputElement>(null);
  const { current, markOf } = rating;
  // A key that is held down must not rate outputs that nobody has read.
  const once = (key: string, act: () => void): HotkeyItem => [key, (event) => event.repeat || act()];
  useHotkeys([
    ...CHOICES[review.scale].map(({ key, score }) => once(key, () => current && rating.rate(current.output, score))),
    ["C", () => commentBox.current?.focus()],
    once("U", () => rating.undo()),
    ["ArrowLeft", () => rating.move(-1)],
    ["ArrowRight", () => rating.move(1)],
  ]);
  const number = current?.item.number;
  // Focusing the marked output scrolls down to it, which would hide the start of a long input.
  useEffect(() => {
    if (number) scrollTo(0, 0);
  }, [number]);
  const doneCount = rating.isFinished ? review.exampleCount : (number ?? 1) - 1;
  const waiting = `${plural(unsent.count, "rating")} kept in this browser until the server takes them.`;

  return (
    <>
      <Stack gap={6}>
        <Group justify="space-between">
          <Text role="status" fw={500}>
            {number && `Example ${formatCount(number)} of ${formatCount(review.exampleCount)}`}
          </Text>
          <Group gap="sm">
            <Muted>{unsent.count > 0 ? "Saving…" : "All saved"}</Muted>
            <Button size="xs" variant="default" disabled={!rating.canUndo} onClick={() => rating.undo()}>
              Undo
            </Button>
          </Group>
        </Group>
        <ProgressBar label="Examples rated" fraction={doneCount / review.exampleCount} isRunning />
        <Keys scale={review.scale} />
      </Stack>
      <Problems
        isWarning
        messages={[unsent.failure && `${waiting} ${unsent.failure}`, !current ? rating.failure : null]}
      />
      {rating.isFinished && (
        <Empty title="You have rated every example" icon={IconCircleCheck}>
          <TextLink href={paths.review(review.id)}>See what the ratings say</TextLink>
        </Empty>
      )}
      {!current && !rating.isFinished && <Loading />}
      {current && (
        <Stack key={number}>
          <ExampleParts example={current.item.example} parts={["input", "output"]} />
          <SimpleGrid minColWidth="17rem" autoFlow="auto-fit" spacing="sm">
            {current.item.outputs.map((output, at) => (
              <OutputCard
                key={output.run.id}
                label={`Output ${at + 1}`}
                output={output}
                mark={markOf({ output })}
                scale={review.scale}
                isCurrent={output === current.output}
                onChoose={() => rating.choose(output)}
                onRate={(score) => rating.rate(output, score)}
              />
            ))}
          </SimpleGrid>
          <TextInput
            key={current.output.run.id}
            ref={commentBox}
            label="Comment"
            description="On the marked output. Press Enter, then rate it."
            maxLength={10_000}
            defaultValue={markOf(current).comment ?? ""}
            onBlur={({ target }) => target.value !== (markOf(current).comment ?? "") && rating.comment(target.value)}
            onKeyDown={({ key, currentTarget, nativeEvent }) =>
              ["Enter", "Escape"].includes(key) && !nativeEvent.isComposing && currentTarget.blur()
            }
          />
        </Stack>
      )}
    </>
  );
}
