import type { ExampleFragment } from "../generated/graphql.ts";
import { Part } from "../ui/facts.tsx";
import { isBlank, Value } from "../ui/value.tsx";

export function ExampleParts({ example: { revision, externalId } }: { example: ExampleFragment }) {
  const parts = {
    Input: revision.input,
    Reference: revision.output,
    Metadata: revision.metadata,
    "Example id": externalId,
  };
  return Object.entries(parts).map(
    ([title, value]) =>
      !isBlank(value) && (
        <Part key={title} title={title}>
          <Value value={value} />
        </Part>
      ),
  );
}
