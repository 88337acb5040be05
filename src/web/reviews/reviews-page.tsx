import { Group } from "@mantine/core";
import { IconUserCheck } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { ReviewsDocument } from "../generated/graphql.ts";
import { useProjectId } from "../shell/session.tsx";
import { NameLink, VersionLink } from "../ui/links.tsx";
import { Page } from "../ui/page.tsx";
import { LoadedTable } from "../ui/paged-table.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { Share } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useCursor } from "../ui/url-state.ts";
import { ModelRatedBadge } from "./findings.tsx";

export default function ReviewsPage() {
  const read = useRead({ query: ReviewsDocument, variables: { projectId: useProjectId(), after: useCursor() } });
  const empty = (
    <Empty title="No reviews yet" icon={IconUserCheck}>
      Start one from a study's leaderboard, or from the experiments of a dataset.
    </Empty>
  );
  return (
    <Page title="Reviews" description="People's ratings, which say whether a metric can be trusted.">
      <Section isFlush>
        <LoadedTable
          label="Reviews"
          read={read}
          empty={empty}
          columns={[
            {
              title: "Name",
              kind: "prose",
              cell: (review) => (
                <Group gap="xs">
                  <NameLink href={paths.review(review.id)}>{review.name}</NameLink>
                  <ModelRatedBadge review={review} />
                </Group>
              ),
            },
            { title: "Dataset", cell: (review) => <VersionLink version={review.datasetVersion} /> },
            {
              title: "Examples rated",
              kind: "number",
              cell: (review) => <Share part={review.progress.ratedExampleCount} whole={review.exampleCount} />,
            },
            { title: "Created", kind: "label", cell: (review) => <Time value={review.createdAt} /> },
          ]}
        />
      </Section>
    </Page>
  );
}
