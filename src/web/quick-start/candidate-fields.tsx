import { Button, Group, Paper, Select, Stack, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { AddressFields } from "../endpoints/endpoint-fields.tsx";
import { PriceFields } from "../models/pricing.tsx";
import { PROVIDER_HINTS, PROVIDERS } from "../models/providers.ts";
import { MessageFields } from "../prompts/message-fields.tsx";
import { Disclosure, Subsection } from "../ui/facts.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { optionsOf } from "../ui/format.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import type { QuestionAbout } from "./use-asset-names.tsx";
import { modelNameOf, NEW_MODEL, nextPrompt, type ModelValues, type StudyValues } from "./values.ts";

type StudyForm = UseFormReturnType<StudyValues>;

/** A pipeline's outputs are never reused, so a try of one would be paid for twice. */
const PROVIDER_OPTIONS = optionsOf(PROVIDERS.filter((provider) => provider !== "HTTP"));

/** One entry of the spec. The server's refusals of `path` are shown in it. */
function Entry({ label, path, children }: { label: string; path: string; children: ReactNode }) {
  return (
    <Paper withBorder p="sm" role="group" aria-label={label} data-path={path} tabIndex={-1}>
      <Stack gap="xs">{children}</Stack>
    </Paper>
  );
}

function AddButton(props: { onClick: () => void; children: string }) {
  return <Button variant="default" size="xs" style={{ alignSelf: "flex-start" }} {...props} />;
}

export function PromptFields({ form, questionAbout }: { form: StudyForm; questionAbout: QuestionAbout }) {
  const { prompts } = form.values;
  return (
    <Stack gap="sm">
      {prompts.map(({ name, messages }, index) => (
        <Entry key={index} label={`Prompt ${index + 1}`} path={`prompts.${name.trim()}`}>
          <Group gap="xs" align="flex-start" wrap="nowrap">
            <TextInput aria-label="Prompt name" required flex={1} {...form.getInputProps(`prompts.${index}.name`)} />
            {prompts.length > 1 && (
              <RemoveButton of={`prompt ${index + 1}`} mt={4} onRemove={() => form.removeListItem("prompts", index)} />
            )}
          </Group>
          {questionAbout({ noun: "prompt", name })}
          <MessageFields form={form} path={`prompts.${index}.messages`} messages={messages} />
        </Entry>
      ))}
      <AddButton onClick={() => form.insertListItem("prompts", nextPrompt(prompts))}>Add a prompt</AddButton>
    </Stack>
  );
}

interface ModelProps {
  form: StudyForm;
  path: string;
  label: string;
  values: ModelValues;
  remove?: ReactNode;
  children?: ReactNode;
}

function Model({ form, path, label, values, remove, children }: ModelProps) {
  const { provider, baseUrl, pricing } = values;
  const hints = PROVIDER_HINTS[provider];
  const getInputProps = (name: string) => form.getInputProps(`${path}.${name}`);
  const address = provider !== "MOCK" && (
    <AddressFields
      form={{ values, getInputProps }}
      provider={provider}
      isSaved={false}
      defaultSecretRef={baseUrl ? undefined : hints.secretRef}
    />
  );
  return (
    <Entry label={label} path={path}>
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <Stack flex={1}>
          <FieldRow>
            <Select label="Provider" data={PROVIDER_OPTIONS} {...getInputProps("provider")} />
            <TextInput label="Model id" required placeholder={hints.model} {...getInputProps("model")} />
          </FieldRow>
        </Stack>
        {remove}
      </Group>
      {!hints.isHosted && address}
      <Disclosure title="More settings">
        <Stack gap="xs">
          {children}
          {hints.isHosted && address}
          <Subsection title="Your own prices per million tokens">
            <PriceFields
              values={pricing}
              path={`${path}.pricing`}
              onEdit={(change) => form.setFieldValue(`${path}.pricing`, { ...pricing, ...change })}
            />
          </Subsection>
        </Stack>
      </Disclosure>
    </Entry>
  );
}

export function ModelFields({ form, questionAbout }: { form: StudyForm; questionAbout: QuestionAbout }) {
  const { models } = form.values;
  return (
    <Stack gap="sm">
      {models.map((values, index) => {
        const path = `models.${index}`;
        const remove = models.length > 1 && (
          <RemoveButton of={`model ${index + 1}`} mt={26} onRemove={() => form.removeListItem("models", index)} />
        );
        return (
          <Model key={index} form={form} path={path} label={`Model ${index + 1}`} values={values} remove={remove}>
            <FieldRow>
              <NumberInput label="Max tokens" min={1} isWhole {...form.getInputProps(`${path}.maxTokens`)} />
              <NumberInput label="Temperature" min={0} {...form.getInputProps(`${path}.temperature`)} />
            </FieldRow>
            <TextInput label="Model name" placeholder="Its id" {...form.getInputProps(`${path}.name`)} />
            {questionAbout({ noun: "model", name: modelNameOf(values) })}
          </Model>
        );
      })}
      <AddButton
        onClick={() =>
          form.insertListItem("models", { ...(models.at(-1) ?? NEW_MODEL), model: "", name: "", pricing: {} })
        }
      >
        Add a model
      </AddButton>
    </Stack>
  );
}

export function JudgeFields({ form }: { form: StudyForm }) {
  return (
    <Subsection title="Judge">
      <Model form={form} path="judge" label="Judge" values={form.values.judge} />
    </Subsection>
  );
}
