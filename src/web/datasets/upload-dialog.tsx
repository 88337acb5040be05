import type { ExistingAsset } from "../assets/use-new-version.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { useUpload } from "./use-upload.tsx";

export function UploadDialog({ dataset }: { dataset?: ExistingAsset }) {
  const { fields, source, send, saveVersion } = useUpload(dataset);
  return (
    <FormDialog
      title={dataset ? `New version of ${dataset.name}` : "Upload a dataset"}
      size="62rem"
      submitLabel="Upload"
      isDisabled={!source}
      onSubmit={() => saveVersion(send)}
    >
      {fields}
    </FormDialog>
  );
}
