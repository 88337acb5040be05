import type { ExampleFragment } from "../generated/graphql.ts";
import { Subsection } from "../ui/facts.tsx";
import { isBlank } from "../ui/json.ts";
import { Value } from "../ui/value.tsx";

export const PART_TITLES = {
  input: "Input",
  output: "Reference",
  metadata: "Metadata",
  externalId: "Example id",
  splits: "Splits",
};

/** The named parts of an example, without those that it lacks. */
export function ExampleParts({
  example,
  parts,
}: {
  example: ExampleFragment & { splits?: string[] };
  parts: (keyof typeof PART_TITLES)[];
}) {
  const values = { ...example.revision, externalId: example.externalId, splits: example.splits?.join(", ") || null };
  return parts
    .filter((part) => !isBlank(values[part]))
    .map((part) => (
      <Subsection key={part} title={PART_TITLES[part]}>
        <Value value={values[part]} />
      </Subsection>
    ));
}
