import { TextInput } from "@mantine/core";
import { useState } from "react";
import type { DocumentInput } from "urql";
import { mutate } from "../api/operations.ts";
import { usePendingEdits } from "../datasets/pending-edits.ts";
import {
  DeleteDatasetDocument,
  DeleteModelDocument,
  DeletePromptDocument,
  DeleteStudyDocument,
  RenameDatasetDocument,
  RenameModelDocument,
  RenamePromptDocument,
  RenameStudyDocument,
} from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { useNavigateAfterSave } from "../ui/url-state.ts";
import { DeleteButton } from "./delete-button.tsx";

/** By the path of each kind's list. */
const DOCUMENTS = {
  datasets: { rename: RenameDatasetDocument, delete: DeleteDatasetDocument },
  studies: { rename: RenameStudyDocument, delete: DeleteStudyDocument },
  prompts: { rename: RenamePromptDocument, delete: DeletePromptDocument },
  models: { rename: RenameModelDocument, delete: DeleteModelDocument },
};

type Named = { id: string; name: string };

function RenameDialog({ subject, document }: { subject: Named; document: DocumentInput<unknown, Named> }) {
  const [name, setName] = useState(subject.name);
  return (
    <FormDialog
      title={`Rename ${subject.name}`}
      size="md"
      submitLabel="Rename"
      onSubmit={() => mutate(document, { id: subject.id, name })}
    >
      <TextInput
        label="Name"
        description="Change it too in the study files and scripts that use it."
        required
        data-autofocus
        data-path="name"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </FormDialog>
  );
}

export function ManageButtons({ list, subject: { id, name } }: { list: keyof typeof DOCUMENTS; subject: Named }) {
  const navigate = useNavigateAfterSave();
  const { discard } = usePendingEdits();
  function onDeleted() {
    discard(id);
    navigate(`/${list}`, { replace: true });
  }
  return (
    <>
      <Needs role="EDITOR">
        <DialogButton label="Rename" variant="default">
          <RenameDialog subject={{ id, name }} document={DOCUMENTS[list].rename} />
        </DialogButton>
      </Needs>
      <DeleteButton target={{ id, name, document: DOCUMENTS[list].delete, onDeleted }} />
    </>
  );
}
