import type { LineageQuery } from "../generated/graphql.ts";
import { describeVersion } from "../ui/links.tsx";
import { paths } from "../ui/paths.ts";

export type LineageNode = LineageQuery["lineage"]["nodes"][number];

/** What a node is, what it is called and where its page is. */
export function describeNode(node: LineageNode): { kind: string; label: string; href: string } {
  const kind = node.__typename;
  switch (node.__typename) {
    case "Leaderboard":
      return { kind, label: node.study.name, href: paths.study(node.study.id, "leaderboard") };
    case "Study":
      return { kind, label: node.name, href: paths.study(node.id) };
    case "Candidate":
      return { kind, label: node.name, href: paths.study(node.study.id, "candidates") };
    case "Experiment":
      return { kind, label: node.name, href: paths.experiment(node.id) };
    case "Runtime":
      return { kind: "Runtime connection", label: node.name, href: "/runtimes" };
    case "EvaluationProvider":
      return { kind: "Evaluation provider", label: node.name, href: "/evaluation-providers" };
    case "DatasetVersion":
    case "PromptVersion":
    case "ModelVersion":
      return { kind: kind.replace("Version", ""), ...describeVersion(node) };
    default:
      return { kind, label: kind, href: paths.lineage(node.id) };
  }
}
