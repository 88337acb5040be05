import { FileInput, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { IconUpload } from "@tabler/icons-react";
import { useEffect, useMemo, useRef, useState, type DragEvent } from "react";
import { messageOf } from "../api/errors.ts";
import { refresh } from "../api/operations.ts";
import { useNewVersion, type ExistingAsset } from "../assets/use-new-version.tsx";
import { FieldRow, TYPING_PAUSE_MS } from "../ui/fields.tsx";
import { paths } from "../ui/paths.ts";
import { Loading, Problems } from "../ui/states.tsx";
import { ColumnMapping } from "./column-mapping.tsx";
import { ImageFolder } from "./image-folder.tsx";
import { UploadOptions } from "./upload-options.tsx";
import {
  guessedMapping,
  previewFile,
  uploadFile,
  type FileOptions,
  type Mapping,
  type Preview,
  type Reading,
  type Upload,
} from "./upload.ts";

interface PreviewResult {
  reading: Reading;
  preview?: Preview;
  failure?: string;
  mapping?: Mapping;
}

function nameOf(file: File | undefined): string {
  return file?.name.replace(/\.\w+(\.gz)?$/i, "") ?? "";
}

/** The server's preview of this very reading, or nothing while that is on its way. */
function usePreview(reading: Reading | undefined) {
  const [previewed, setPreviewed] = useState<PreviewResult>();
  const [settled] = useDebouncedValue(reading, TYPING_PAUSE_MS, { leading: true });
  // A page that is shown again runs its effects again, and a new preview would undo the user's mapping.
  const isAnswered = previewed?.reading === settled;
  useEffect(() => {
    if (!settled || isAnswered) return undefined;
    let isWanted = true;
    void previewFile(settled)
      .then(
        (preview) => ({ preview }),
        (error: unknown) => ({ failure: messageOf(error) }),
      )
      .then((result) => isWanted && setPreviewed({ reading: settled, ...result }));
    return () => void (isWanted = false);
  }, [settled, isAnswered]);
  return [previewed?.reading === reading ? previewed : undefined, setPreviewed] as const;
}

/** The fields with which a file becomes a dataset version, and the way to send it. */
export function useUpload(dataset?: ExistingAsset) {
  const form = useForm({ initialValues: { name: dataset?.name ?? "", description: "" } });
  const { projectId, existingName, nameQuestion, ...naming } = useNewVersion("dataset", dataset, form.values.name);
  const [choice, setChoice] = useState<{ file: File; options: FileOptions }>();
  const reading = useMemo(
    () => choice && { ...choice, projectId, name: existingName ?? "" },
    [choice, projectId, existingName],
  );
  const [previewed, setPreviewed] = usePreview(reading);

  const [images, setImages] = useState<File[]>([]);
  const forgetFile = useRef<() => void>(null);

  function choose(file: File | null) {
    if (!file) return;
    // Otherwise the browser would not report the same file being chosen again, once it has been mended.
    forgetFile.current?.();
    if (!dataset && form.values.name === nameOf(choice?.file)) form.setFieldValue("name", nameOf(file));
    setChoice({ file, options: {} });
    setImages([]);
  }

  function drop(event: DragEvent) {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    choose(file);
  }

  /** All that is on screen, once the file can be read. Rows that name their own parts have no mapping. */
  const source = useMemo((): Upload | undefined => {
    if (!previewed?.preview) return undefined;
    const mapping = previewed.preview.is_shaped ? undefined : (previewed.mapping ?? guessedMapping(previewed.preview));
    return { ...previewed.reading, ...form.values, mapping, images };
  }, [previewed, form.values, images]);

  /** Without a mapping of the user's or the caller's, the server makes its guess again. */
  async function send(mapping = previewed?.mapping) {
    if (!source) throw new Error("Choose a file that can be read.");
    const reply = await uploadFile({ ...source, mapping });
    for (const message of reply.warnings) notifications.show({ color: "yellow", message, autoClose: false });
    refresh();
    const id = reply.dataset_version_id;
    return { id, href: `${paths.dataset(reply.dataset_id)}?version=${id}` };
  }

  const fields = (
    <Stack
      gap="sm"
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={drop}
    >
      <FieldRow>
        <FileInput
          label="File"
          placeholder="Choose or drop: CSV, Excel, JSON…"
          accept=".csv,.tsv,.txt,.xlsx,.jsonl,.ndjson,.json,.parquet,.gz"
          leftSection={<IconUpload size={14} />}
          data-autofocus
          value={choice?.file ?? null}
          onChange={choose}
          resetRef={forgetFile}
        />
        {!dataset && <TextInput label="Name" required {...form.getInputProps("name")} />}
        <TextInput label="Description" {...form.getInputProps("description")} />
      </FieldRow>
      {choice && <UploadOptions {...choice} onChange={(options) => setChoice({ ...choice, options })} />}
      <Problems title="This file cannot be read" messages={[previewed?.failure]} />
      {choice && !previewed && <Loading />}
      {previewed?.preview && (
        <>
          <ColumnMapping
            preview={previewed.preview}
            mapping={previewed.mapping ?? guessedMapping(previewed.preview)}
            onChange={(mapping) => setPreviewed({ ...previewed, mapping })}
          />
          <ImageFolder rows={previewed.preview.rows} files={images} onChange={setImages} />
          <Problems isWarning messages={previewed.mapping ? [] : previewed.preview.warnings} />
        </>
      )}
      {nameQuestion}
    </Stack>
  );
  return { ...naming, fields, hasFile: Boolean(choice), source, send };
}
