import { Button, Stack, Text, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { useState } from "react";
import { useRead } from "../api/operations.ts";
import { RatedReviewDocument, type RatedReviewFragment } from "../generated/graphql.ts";
import { useHasRole } from "../shell/session.tsx";
import { Form } from "../ui/fields.tsx";
import { LoadedNode } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Problems } from "../ui/states.tsx";
import { RatingDesk } from "./rating-desk.tsx";

/** A tag after each name keeps namesakes apart, even where they share a key and start at the same moment. */
const withNewTag = (name: string) => `${name} #${Math.random().toString(36).slice(2, 7)}`;
const withoutTag = (reviewer: string) => reviewer.replace(/ #\w+$/, "");

function NameForm({ review, onName }: { review: RatedReviewFragment; onName: (name: string) => void }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const namesakes = new Set(review.reviewers.map((each) => each.name).filter((each) => withoutTag(each) === name));
  return (
    <Form onSubmit={() => onName(withNewTag(name))}>
      <Stack maw={420} gap="sm" align="stretch">
        <TextInput
          label="Your name"
          description="Your ratings are kept under it, apart from everyone else's."
          required
          autoFocus
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" disabled={!name}>
          Start rating
        </Button>
        {[...namesakes].map((reviewer) => (
          <Button key={reviewer} variant="default" onClick={() => onName(reviewer)}>
            I have rated before, as {reviewer}
          </Button>
        ))}
      </Stack>
    </Form>
  );
}

function Rating({ review }: { review: RatedReviewFragment }) {
  const [reviewer, setReviewer] = useLocalStorage({
    key: `assay-reviewer-${review.id}`,
    defaultValue: "",
    sync: false,
    getInitialValueInEffect: false,
  });
  const mayRate = useHasRole("REVIEWER");
  const change = reviewer && (
    <Button size="xs" variant="default" onClick={() => setReviewer("")}>
      Not {reviewer}?
    </Button>
  );
  return (
    <Page title={review.name} parents={[{ label: "Reviews", href: "/reviews" }]} actions={change}>
      {review.instructions && <Text style={{ whiteSpace: "pre-wrap" }}>{review.instructions}</Text>}
      {!mayRate && <Problems messages={["Rating needs a key with the Reviewer role. Ask an admin for one."]} />}
      {mayRate && !reviewer && <NameForm review={review} onName={setReviewer} />}
      {mayRate && reviewer && <RatingDesk review={review} reviewer={reviewer} />}
    </Page>
  );
}

export default function RatingPage({ id }: { id: string }) {
  return (
    <LoadedNode read={useRead({ query: RatedReviewDocument, variables: { id } })} type="Review">
      {(review) => <Rating review={review} />}
    </LoadedNode>
  );
}
