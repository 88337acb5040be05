import { Box } from "@mantine/core";
import { diffWordsWithSpace } from "diff";

/** Two texts that differ by more than this are shown as wholly replaced: the search for a diff is quadratic. */
const MAX_EDITS = 2000;

export function WordDiff({ before, after }: { before: string; after: string }) {
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  // Neither colour nor a side is "better" here, so removals are struck through and additions underlined.
  return changes.map(({ value, added, removed }, index) => {
    if (added)
      return (
        <Box key={index} component="ins" bg="var(--mantine-color-indigo-light)">
          {value}
        </Box>
      );
    return removed ? (
      <Box key={index} component="del" c="dimmed" bg="var(--highlight)">
        {value}
      </Box>
    ) : (
      value
    );
  });
}
