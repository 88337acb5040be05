import { Box, Button, Group, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMemo, useRef, useState } from "react";
import { mutate, useRead } from "../api/operations.ts";
import type { Upload } from "../datasets/upload.ts";
import { useUpload } from "../datasets/use-upload.tsx";
import { MetricFields } from "../evaluation-providers/metric-fields.tsx";
import { EvaluatorTypesDocument, PlanStudyDocument, TrialDocument } from "../generated/graphql.ts";
import { RunDrawer } from "../results/run-drawer.tsx";
import { useHasRole } from "../shell/session.tsx";
import { BudgetInput } from "../ui/budget.tsx";
import { FailureContext, useFailure } from "../ui/failure.tsx";
import { FieldRow, Form } from "../ui/fields.tsx";
import { isType, LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useTask } from "../ui/use-task.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";
import { JudgeFields, ModelFields, PromptFields } from "./candidate-fields.tsx";
import { Launch, type Planned } from "./launch.tsx";
import { Trial } from "./trial.tsx";
import { usePromptNames } from "./use-prompt-names.tsx";
import { NEW_STUDY, throwAtField, toSpec } from "./values.ts";

/** What was typed outlives a visit to another page, but not a reload. */
let unfinished = NEW_STUDY;
addEventListener("beforeunload", (event) => unfinished !== NEW_STUDY && event.preventDefault());

function QuickStart() {
  const navigate = useNavigateAfterSave();
  const form = useForm({ initialValues: unfinished, onValuesChange: (values) => void (unfinished = values) });
  const { values } = form;
  const upload = useUpload();
  const promptNames = usePromptNames();
  const types = useRead({ query: EvaluatorTypesDocument, variables: {} }).data?.evaluatorTypes ?? [];
  const judgeScorers = types.find(({ type }) => type === "LLM_JUDGE")?.scorers ?? [];
  const isJudged = values.metrics.some(({ scorer }) => judgeScorers.some(({ name }) => name === scorer?.name));

  // Any edit gives this a new identity, which shows that a plan or a try is out of date.
  const setUp = useMemo(
    () => [values, upload.source, promptNames.answers],
    [values, upload.source, promptNames.answers],
  );
  const [planned, setPlanned] = useState<Planned & { setUp: unknown }>();
  const [tried, setTried] = useState<{ id: string; setUp: unknown }>();
  const trial = useRead({ query: TrialDocument, variables: { id: tried?.id ?? "" }, pause: !tried });
  const study = trial.data?.node;
  const isTrying = Boolean(tried) && (!trial.isCurrent || (isType(study, "Study") && study.status === "RUNNING"));

  const uploaded = useRef<{ source: Upload; id: string }>(undefined);
  async function versionOf(source: Upload) {
    const last = uploaded.current;
    if (last?.source === source) return last.id;
    if (last?.source.name !== source.name || last.source.projectId !== source.projectId) await upload.confirmName();
    // The mapping on screen is sent even where it is the server's guess, so that a saved file reads the same examples.
    const { id } = await upload.send(source.mapping);
    uploaded.current = { source, id };
    return id;
  }

  const failure = useFailure();
  const [isPlanning, run] = useTask(failure.show);
  async function makePlan() {
    failure.clear();
    setPlanned(undefined);
    const { source } = upload;
    if (!source) throw new Error("Choose a file that can be read, under Data.");
    const spec = toSpec(values, { defaultName: source.name, isJudged });
    await promptNames.confirm(values.prompts);
    const versionId = await versionOf(source);
    const input = { projectId: source.projectId, spec: { ...spec, dataset: { versionId } } };
    const { planStudy } = await mutate(PlanStudyDocument, { input }).catch(throwAtField);
    setPlanned({ setUp, spec, source, versionId, plan: planStudy.runPlan });
  }

  function open(studyId: string) {
    unfinished = NEW_STUDY;
    navigate(paths.study(studyId));
  }

  const inputs = upload.source?.mapping?.filter(({ use }) => use === "input").map(({ column }) => `{{${column}}}`);
  return (
    <Form {...failure.formProps} onSubmit={() => run(makePlan)}>
      <Stack gap="md">
        <Section title="1. Data" note="Inputs, and the answers that you expect">
          {upload.fields}
        </Section>
        <Section title="2. Prompts" note={inputs && `They can use ${inputs.join(", ")}`}>
          <PromptFields form={form} questionAbout={promptNames.questionAbout} />
        </Section>
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="md">
          <Section title="3. Models" note="Each is run with each prompt">
            <ModelFields form={form} />
          </Section>
          <Section title="4. Metrics" note="How the answers are scored">
            <Stack gap="sm">
              <Box data-path="metrics" tabIndex={-1}>
                <MetricFields
                  scorers={types.flatMap(({ scorers }) => scorers)}
                  metrics={values.metrics}
                  onChange={(metrics) => form.setFieldValue("metrics", metrics)}
                />
              </Box>
              {isJudged && <JudgeFields form={form} />}
            </Stack>
          </Section>
        </SimpleGrid>
        <Section title="5. Plan and run">
          <Stack gap="sm">
            <FieldRow>
              <TextInput label="Study name" placeholder={upload.source?.name} {...form.getInputProps("studyName")} />
              <BudgetInput
                description="For the whole study, and for each try by itself."
                {...form.getInputProps("maxCostUsd")}
              />
            </FieldRow>
            <Group gap="sm">
              <Button type="submit" variant={planned?.setUp === setUp ? "default" : undefined} loading={isPlanning}>
                Show the plan
              </Button>
              <Text size="xs" c="dimmed">
                This uploads the file, tests new connections and checks every example. Nothing is run yet.
              </Text>
            </Group>
            {planned?.setUp === setUp && (
              <FailureContext value={failure}>
                <Launch {...planned} isTrying={isTrying} onTry={(id) => setTried({ id, setUp })} onRun={open} />
              </FailureContext>
            )}
            {failure.shown}
          </Stack>
        </Section>
        {tried && trial.isCurrent && (
          <LoadedNode read={trial} type="Study">
            {(node) => <Trial key={node.id} study={node} isCurrent={tried.setUp === setUp} />}
          </LoadedNode>
        )}
      </Stack>
    </Form>
  );
}

export default function QuickStartPage() {
  return (
    <Page
      title="Quick start"
      parents={[{ label: "Studies", href: "/studies" }]}
      description="From a file to a running study."
    >
      {useHasRole("EDITOR") ? <QuickStart /> : <Empty title="Starting a study takes an editor's key" />}
      <RunDrawer />
    </Page>
  );
}
