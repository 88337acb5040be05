import { SegmentedControl } from "@mantine/core";
import { useRead } from "../api/operations.ts";
import { LineageDocument } from "../generated/graphql.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import { Problems } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { describeNode } from "./describe-node.ts";
import { Graph } from "./graph.tsx";
import { UsingStudies } from "./using-studies.tsx";

const DEPTHS = [
  { value: "1", label: "1 step" },
  { value: "2", label: "2 steps" },
  { value: "3", label: "3 steps" },
];

/** What candidates are made of. */
const INGREDIENTS = new Set(["PromptVersion", "ModelVersion", "DatasetVersion", "Runtime", "EvaluationProvider"]);

export default function LineagePage({ id }: { id: string }) {
  const [params, change] = useUrlState();
  const depth = params.get("depth") ?? "2";
  const read = useRead({ query: LineageDocument, variables: { id, depth: Number(depth) } });
  const root = read.data?.lineage.nodes.find((node) => node.id === id);
  return (
    <Page
      title="Lineage"
      parents={root && [describeNode(root)]}
      description="What ranks, uses and scores what. Point at a box to name its links, or open it."
      actions={
        <SegmentedControl
          aria-label="Depth"
          size="xs"
          data={DEPTHS}
          value={depth}
          onChange={(next) => change({ depth: next })}
        />
      }
    >
      <Problems
        isWarning
        messages={
          read.data?.lineage.isTruncated ? ["There is too much to list and draw, so only the newest is shown."] : []
        }
      />
      {read.data && root && INGREDIENTS.has(root.__typename) && (
        <UsingStudies lineage={read.data.lineage} rootId={id} />
      )}
      <Section>
        <Loaded read={read}>{({ lineage }) => <Graph lineage={lineage} rootId={id} />}</Loaded>
      </Section>
    </Page>
  );
}
