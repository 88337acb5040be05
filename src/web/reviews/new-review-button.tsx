import { Select, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { mutate } from "../api/operations.ts";
import { CreateReviewDocument, type RatingScale } from "../generated/graphql.ts";
import { Needs } from "../shell/session.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { paths } from "../ui/paths.ts";
import { useNavigateAfterSave } from "../ui/url-state.ts";

const SCALES = [
  { value: "PASS_FAIL", label: "Pass or fail" },
  { value: "FIVE_STEPS", label: "Five steps" },
];

interface NewReviewProps {
  name: string;
  experimentIds: string[];
}

function NewReviewDialog({ name, experimentIds }: NewReviewProps) {
  const navigate = useNavigateAfterSave();
  const form = useForm<{ name: string; instructions: string; scale: RatingScale }>({
    initialValues: { name, instructions: "", scale: "PASS_FAIL" },
  });
  async function create() {
    const { createReview } = await mutate(CreateReviewDocument, { input: { ...form.values, experimentIds } });
    navigate(paths.review(createReview.review.id));
  }
  return (
    <FormDialog title="New review" submitLabel="Create" onSubmit={create}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps("name")} />
      <Textarea
        label="Instructions"
        description="What reviewers should look for."
        autosize
        minRows={2}
        {...form.getInputProps("instructions")}
      />
      <Select label="Scale" data={SCALES} {...form.getInputProps("scale")} />
    </FormDialog>
  );
}

export function NewReviewButton(props: NewReviewProps) {
  return (
    <Needs role="EDITOR">
      <DialogButton label="New review" size="xs" variant="default" disabled={props.experimentIds.length === 0}>
        <NewReviewDialog {...props} />
      </DialogButton>
    </Needs>
  );
}
