import { FileInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { notifications } from "@mantine/notifications";
import { IconUpload } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { messageOf, refresh } from "../api/operations.ts";
import { useNewVersion, type ExistingAsset } from "../assets/use-new-version.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { FieldRow } from "../ui/fields.tsx";
import { paths } from "../ui/paths.ts";
import { Loading, Problems } from "../ui/states.tsx";
import { ColumnMapping } from "./column-mapping.tsx";
import { guessedMapping, previewFile, uploadFile, type Mapping, type Preview } from "./upload.ts";

interface Choice {
  file: File;
  preview?: Preview;
  failure?: string;
  mapping?: Mapping;
}

function nameOf(file: File | undefined): string {
  return file?.name.replace(/\.\w+$/, "") ?? "";
}

export function UploadDialog({ dataset }: { dataset?: ExistingAsset }) {
  const { projectId } = useNewVersion(dataset);
  const [, navigate] = useLocation();
  const form = useForm({ initialValues: { name: dataset?.name ?? "", description: "" } });
  const [choice, setChoice] = useState<Choice>();

  const forgetFile = useRef<() => void>(null);

  async function choose(file: File | null) {
    if (!file) return;
    // Otherwise the browser would not report the same file being chosen again, once it has been mended.
    forgetFile.current?.();
    if (!dataset && form.values.name === nameOf(choice?.file)) form.setFieldValue("name", nameOf(file));
    setChoice({ file });
    const outcome = await previewFile(file).then(
      (preview) => ({ preview }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    setChoice((current) => (current?.file === file ? { file, ...outcome } : current));
  }

  async function upload() {
    if (!choice) return;
    const reply = await uploadFile({ ...form.values, projectId, file: choice.file, mapping: choice.mapping });
    for (const message of reply.warnings) notifications.show({ color: "yellow", message, autoClose: false });
    refresh();
    navigate(`${paths.dataset(reply.dataset_id)}?version=${reply.dataset_version_id}`);
  }

  return (
    <FormDialog
      title={dataset ? `New version of ${dataset.name}` : "Upload a dataset"}
      size="62rem"
      submitLabel="Upload"
      isDisabled={!choice?.preview}
      onSubmit={upload}
    >
      <FieldRow>
        <FileInput
          label="File"
          placeholder="CSV, TSV, JSONL or JSON"
          accept=".csv,.tsv,.jsonl,.ndjson,.json"
          leftSection={<IconUpload size={14} />}
          data-autofocus
          value={choice?.file ?? null}
          onChange={choose}
          resetRef={forgetFile}
        />
        {!dataset && <TextInput label="Name" required {...form.getInputProps("name")} />}
        <TextInput label="Description" {...form.getInputProps("description")} />
      </FieldRow>
      <Problems title="This file cannot be read" messages={[choice?.failure]} />
      {choice && !choice.preview && !choice.failure && <Loading />}
      {choice?.preview && (
        <>
          <ColumnMapping
            preview={choice.preview}
            mapping={choice.mapping ?? guessedMapping(choice.preview)}
            onChange={(mapping) => setChoice({ ...choice, mapping })}
          />
          <Problems isWarning messages={choice.mapping ? [] : choice.preview.warnings} />
        </>
      )}
    </FormDialog>
  );
}
