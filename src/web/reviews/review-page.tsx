import { Button, CopyButton, Select, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { Link } from "wouter";
import { mutate, useRead } from "../api/operations.ts";
import {
  DeleteReviewDocument,
  ReviewDocument,
  SaveRatingsAsDatasetDocument,
  type ReviewFragment,
} from "../generated/graphql.ts";
import { DeleteButton } from "../manage/delete-button.tsx";
import { Needs } from "../shell/session.tsx";
import { DialogButton, FormDialog } from "../ui/dialog.tsx";
import { ExportMenu } from "../ui/export-menu.tsx";
import { formatCount, plural } from "../ui/format.ts";
import { describeVersion } from "../ui/links.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { paths } from "../ui/paths.ts";
import { useNavigateAfterSave, useUrlState } from "../ui/url-state.ts";
import { MetricAgreement, Reviewers } from "./agreement.tsx";
import { Findings } from "./findings.tsx";
import { SuspectReferences } from "./suspect-references.tsx";

function SaveDialog({ review }: { review: ReviewFragment }) {
  const navigate = useNavigateAfterSave();
  const [name, setName] = useState(`Ratings of ${review.name}`);
  async function save() {
    const saved = await mutate(SaveRatingsAsDatasetDocument, { input: { reviewId: review.id, name } });
    navigate(describeVersion(saved.saveRatingsAsDataset.version).href);
  }
  return (
    <FormDialog title="Save the ratings as a dataset" submitLabel="Save" onSubmit={save}>
      <Text>Each rated output becomes an example whose reference is pass or fail. Judges can then compete on it.</Text>
      <TextInput label="Name" required data-autofocus value={name} onChange={({ target }) => setName(target.value)} />
    </FormDialog>
  );
}

function Actions({ review }: { review: ReviewFragment }) {
  const navigate = useNavigateAfterSave();
  const ratingPath = paths.review(review.id, "rate");
  return (
    <>
      <ExportMenu path={`/reviews/${review.id}`} size="sm" />
      <Needs role="EDITOR">
        <DialogButton label="Save as dataset" variant="default" disabled={review.progress.ratedExampleCount === 0}>
          <SaveDialog review={review} />
        </DialogButton>
      </Needs>
      <DeleteButton target={{ ...review, document: DeleteReviewDocument, onDeleted: () => navigate("/reviews") }} />
      <CopyButton value={location.origin + ratingPath}>
        {({ copied, copy }) => (
          <Button variant="default" onClick={copy}>
            {copied ? "Copied" : "Copy link to rate"}
          </Button>
        )}
      </CopyButton>
      <Needs role="REVIEWER">
        <Button component={Link} href={ratingPath}>
          Rate
        </Button>
      </Needs>
    </>
  );
}

function Review({ review }: { review: ReviewFragment }) {
  const [params, change] = useUrlState();
  const { metricNames, study, progress } = review;
  const metricName = metricNames.find((name) => name === params.get("metric")) ?? metricNames[0];
  const chooser = metricNames.length > 1 && (
    <Select
      aria-label="Metric"
      size="xs"
      data={metricNames}
      value={metricName}
      onChange={(metric) => change({ metric })}
    />
  );
  return (
    <Page
      title={review.name}
      parents={[
        { label: "Reviews", href: "/reviews" },
        ...(study ? [{ label: study.name, href: paths.study(study.id, "leaderboard") }] : []),
      ]}
      description={`${formatCount(progress.ratedExampleCount)} of ${plural(review.exampleCount, "example")} rated.`}
      actions={<Actions review={review} />}
    >
      {review.instructions && <Text style={{ whiteSpace: "pre-wrap" }}>{review.instructions}</Text>}
      <Findings review={review} title="Corrected scores" metricName={metricName} actions={chooser} />
      {metricName && <MetricAgreement review={review} metricName={metricName} />}
      <Reviewers review={review} />
      <SuspectReferences experimentIds={review.experiments.map(({ id }) => id)} metricName={metricName} />
    </Page>
  );
}

export default function ReviewPage({ id }: { id: string }) {
  return (
    <LoadedNode read={useRead({ query: ReviewDocument, variables: { id } })} type="Review">
      {(review) => <Review review={review} />}
    </LoadedNode>
  );
}
