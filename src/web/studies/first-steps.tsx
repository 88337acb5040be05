import { Box, Code, Group, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useRead } from "../api/operations.ts";
import { PromoteButtons } from "../assets/versions.tsx";
import { FirstStepsDocument, type VersionFragment } from "../generated/graphql.ts";
import { QuickStartButton } from "../quick-start/quick-start-button.tsx";
import { useProjectId } from "../shell/session.tsx";
import { TextLink, VersionLink, type NamedVersion } from "../ui/links.tsx";

const STEPS = [
  { list: "datasets", href: "/datasets", title: "Upload a dataset", detail: "Inputs, and the answers you expect." },
  { list: "prompts", href: "/prompts", title: "Write a prompt", detail: "A template over the dataset's columns." },
  {
    list: "runtimes",
    href: "/runtimes",
    title: "Connect to a runtime",
    detail: "Where models are called. Mock models need none.",
  },
  { list: "models", href: "/models", title: "Register a model", detail: "Its id at the provider, and its prices." },
  {
    list: "evaluationProviders",
    href: "/evaluation-providers",
    title: "Choose how to score",
    detail: "Built-in metrics, an LLM judge or your own service.",
  },
] as const;

export function FirstSteps() {
  const { data } = useRead({ query: FirstStepsDocument, variables: { projectId: useProjectId() } });
  const drafts: Record<string, (NamedVersion & VersionFragment) | undefined> = {
    datasets: data?.draftDatasets.edges[0]?.node,
    prompts: data?.draftPrompts.edges[0]?.node,
    models: data?.draftModels.edges[0]?.node,
  };
  return (
    <Stack maw={460} mx="auto" py={48} px="md">
      <div>
        <Title order={2} size="lg">
          Run your first study
        </Title>
        <Text c="dimmed" mt={4}>
          Drop a file, write a prompt, and try it on five examples, all on one screen.
        </Text>
      </div>
      <QuickStartButton label="Start from a file" size="md" />
      <Text c="dimmed">Or gather the ingredients one by one, then create a study and add its candidates.</Text>
      <Stack component="ol" p={0} m={0} gap="sm">
        {STEPS.map(({ list, href, title, detail }, index) => {
          const isDone = Boolean(data?.[list].edges.length);
          const draft = !isDone && drafts[list];
          return (
            <Group component="li" key={list} wrap="nowrap" gap="sm">
              <ThemeIcon radius="xl" variant="light" color={isDone ? "teal" : "gray"} fz="xs" fw={600}>
                {isDone ? <IconCheck size={16} role="img" aria-label="Done" /> : index + 1}
              </ThemeIcon>
              <Box flex={1} miw={0}>
                <TextLink href={href} fw={500}>
                  {title}
                </TextLink>
                <Text c="dimmed" style={{ overflowWrap: "anywhere" }}>
                  {draft ? (
                    <>
                      <VersionLink version={draft} underline="always" /> is a draft, which no study can use yet.
                    </>
                  ) : (
                    detail
                  )}
                </Text>
              </Box>
              {draft && <PromoteButtons version={draft} />}
            </Group>
          );
        })}
      </Stack>
      <Text c="dimmed">
        From a terminal, <Code c="var(--mantine-color-text)">assay run study.yaml</Code> does all of this from one short
        file.
      </Text>
    </Stack>
  );
}
