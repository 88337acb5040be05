import { IconFlask } from "@tabler/icons-react";
import type { StudyFragment } from "../generated/graphql.ts";
import { TextLink } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";

export function NotStarted({ study }: { study: StudyFragment }) {
  const action = study.status === "DRAFT" && (
    <TextLink href={paths.study(study.id, "candidates")}>Go to candidates</TextLink>
  );
  return (
    <Section isFlush>
      <Empty title="This study has not been run" icon={IconFlask} action={action}>
        Results appear here once it has candidates and is started.
      </Empty>
    </Section>
  );
}
