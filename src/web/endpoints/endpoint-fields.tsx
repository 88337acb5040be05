import { Autocomplete, Button, Group, Select, Switch, Text, TextInput } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useState, type ReactNode } from "react";
import { FieldError } from "../api/errors.ts";
import type { ModelProvider, ValidationFragment } from "../generated/graphql.ts";
import { PROVIDER_HINTS } from "../models/providers.ts";
import { useSession } from "../shell/session.tsx";
import { useFormFailure } from "../ui/failure.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { useTask } from "../ui/use-task.ts";
import type { EndpointValues } from "./endpoint-values.ts";

interface FieldsProps {
  form: {
    values: Pick<EndpointValues, "baseUrl">;
    getInputProps: (path: keyof EndpointValues, options?: { type: "checkbox" }) => object;
  };
  /** A saved endpoint's URL and scope cannot be changed. */
  isSaved: boolean;
}

interface AddressProps extends FieldsProps {
  provider: ModelProvider;
  /** What the server uses if the field is left empty. */
  defaultSecretRef?: string;
}

export function AddressFields({ form, isSaved, provider, defaultSecretRef }: AddressProps) {
  const { baseUrl, secretRef, isHosted } = PROVIDER_HINTS[provider];
  return (
    <>
      <TextInput
        label="URL"
        placeholder={baseUrl ?? "The provider's own"}
        required={!isHosted}
        disabled={isSaved}
        {...form.getInputProps("baseUrl")}
      />
      <Autocomplete
        label="Secret reference"
        placeholder={defaultSecretRef ?? "None: no key is sent"}
        data={secretRef && !form.values.baseUrl ? [secretRef] : []}
        description="Never the key itself, but where the server finds it, such as env://ASSAY_SECRET_MY_KEY."
        autoComplete="off"
        {...form.getInputProps("secretRef")}
      />
    </>
  );
}

export function SettingFields({
  form,
  isSaved,
  hasTimeout = true,
  children,
}: FieldsProps & { hasTimeout?: boolean; children?: ReactNode }) {
  const { viewer, project } = useSession();
  const scopes = [
    { value: "ORGANIZATION", label: "Every project" },
    { value: "PROJECT", label: `Only ${project.name}` },
  ];
  return (
    <>
      <FieldRow>
        <Select
          label="Scope"
          data={scopes}
          disabled={isSaved || Boolean(viewer.project)}
          {...form.getInputProps("scope")}
        />
        {hasTimeout && (
          <NumberInput
            label="Timeout in seconds"
            placeholder="Default"
            min={0.001}
            max={3600}
            {...form.getInputProps("timeoutSeconds")}
            data-path="timeoutMs"
          />
        )}
        {children}
      </FieldRow>
      <Switch
        label="Enabled"
        description="An enabled one is saved only if its test passes."
        {...form.getInputProps("enabled", { type: "checkbox" })}
      />
    </>
  );
}

/** A pass is shown only for as long as the values that it was given for stay the same, and nothing has failed since. */
export function ConnectionTest({ values, test }: { values: object; test: () => Promise<ValidationFragment> }) {
  const failure = useFormFailure();
  const [passed, setPassed] = useState<object>();
  const [isPending, run] = useTask(failure.show);
  async function check() {
    failure.clear();
    setPassed(undefined);
    const { field, problem } = await test();
    if (problem !== null) throw new FieldError(field ?? "", problem);
    setPassed(values);
  }
  return (
    <Group gap="sm">
      <Button variant="default" size="xs" loading={isPending} onClick={() => run(check)}>
        Test connection
      </Button>
      <Group role="status" gap={4} c="var(--better)">
        {passed === values && !failure.hasFailed && (
          <>
            <IconCheck size={16} />
            <Text>The test passed</Text>
          </>
        )}
      </Group>
    </Group>
  );
}
