import type { ExampleFragment } from "../generated/graphql.ts";
import { Part } from "../ui/facts.tsx";
import { isBlank, Value } from "../ui/value.tsx";

const TITLES = { input: "Input", output: "Reference", metadata: "Metadata", externalId: "Example id" };

/** The named parts of an example, without those that it lacks. */
export function ExampleParts({ example, parts }: { example: ExampleFragment; parts: (keyof typeof TITLES)[] }) {
  const values = { ...example.revision, externalId: example.externalId };
  return parts
    .filter((part) => !isBlank(values[part]))
    .map((part) => (
      <Part key={part} title={TITLES[part]}>
        <Value value={values[part]} />
      </Part>
    ));
}
