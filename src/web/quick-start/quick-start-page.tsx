import { Box, Button, Group, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useEffect, useMemo, useRef, useState } from "react";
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
import { withBudgetLeft } from "./budget.ts";
import { JudgeFields, ModelFields, PromptFields } from "./candidate-fields.tsx";
import { Launch, type Planned } from "./launch.tsx";
import { toTrialSpec, Trial, TRIAL_SIZE } from "./trial.tsx";
import { useAssetNames } from "./use-asset-names.tsx";
import { NEW_STUDY, throwAtField, toSpec, toWholeSpec } from "./values.ts";

/** The page outlives a visit to another, but not a reload. Its effects do not run while it is hidden. */
let hasInput = false;
addEventListener("beforeunload", (event) => hasInput && event.preventDefault());

async function planOf({ projectId }: Upload, spec: object) {
  return (await mutate(PlanStudyDocument, { input: { projectId, spec } }).catch(throwAtField)).planStudy.runPlan;
}

function QuickStart({ onStarted }: { onStarted: () => void }) {
  const navigate = useNavigateAfterSave();
  const form = useForm({ initialValues: NEW_STUDY });
  const { values } = form;
  const upload = useUpload();
  useEffect(() => {
    hasInput = values !== NEW_STUDY || upload.hasFile;
  }, [values, upload.hasFile]);
  const names = useAssetNames();
  const types = useRead({ query: EvaluatorTypesDocument, variables: {} }).data?.evaluatorTypes ?? [];
  const judgeScorers = types.find(({ type }) => type === "LLM_JUDGE")?.scorers ?? [];
  const isJudged = values.metrics.some(({ scorer }) => judgeScorers.some(({ name }) => name === scorer?.name));

  // Any edit gives this a new identity, which shows that a plan or a try is out of date.
  const setUp = useMemo(() => [values, upload.source, names.answers], [values, upload.source, names.answers]);
  const [planned, setPlanned] = useState<Planned & { setUp: unknown }>();
  const [tries, setTries] = useState<{ id: string; setUp: unknown }[]>([]);
  const tried = tries.at(-1);
  const triedIds = tries.map(({ id }) => id);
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
    const capped = await withBudgetLeft(spec, triedIds);
    await names.confirm(values);
    const versionId = await versionOf(source);
    const plan = await planOf(source, toWholeSpec(capped, versionId));
    const canTry = plan.datasetItemCount > TRIAL_SIZE && plan.problems.length === 0;
    const trialPlan = canTry ? await planOf(source, toTrialSpec(capped, versionId)) : undefined;
    setPlanned({ setUp, spec, source, versionId, plan, trialPlan });
  }

  function open(studyId: string) {
    hasInput = false;
    onStarted();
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
          <PromptFields form={form} questionAbout={names.questionAbout} />
        </Section>
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="md">
          <Section title="3. Models" note="Each is run with each prompt">
            <ModelFields form={form} questionAbout={names.questionAbout} />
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
                description="For the tries and the whole study together."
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
                <Launch
                  {...planned}
                  isTrying={isTrying}
                  triedIds={triedIds}
                  onTry={(id) => setTries([...tries, { id, setUp }])}
                  onRun={open}
                />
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
  const [startedCount, setStartedCount] = useState(0);
  const form = <QuickStart key={startedCount} onStarted={() => setStartedCount(startedCount + 1)} />;
  return (
    <Page
      title="Quick start"
      parents={[{ label: "Studies", href: "/studies" }]}
      description="From a file to a running study."
    >
      {useHasRole("EDITOR") ? form : <Empty title="Starting a study takes an editor's key" />}
      <RunDrawer />
    </Page>
  );
}
