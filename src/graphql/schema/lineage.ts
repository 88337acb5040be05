import { readLineage, type Lineage, type LineageEdge } from "../../core/lineage/lineage.ts";
import { builder } from "../builder.ts";
import { loadNode, NodeRef } from "./node.ts";
import { SCAN_COST } from "./scan-cost.ts";

const LineageEdgeRef = builder.objectRef<LineageEdge>("LineageEdge").implement({
  description: "A link between two nodes. It reads as a sentence: from, relation, to.",
  fields: (t) => ({
    from: t.exposeID("from", { description: "The subject." }),
    to: t.exposeID("to", { description: "The object." }),
    relation: t.exposeString("relation", {
      description: "ranks, was taken of, has, uses, was run as, was run on or was scored by.",
    }),
  }),
});

const LineageRef = builder.objectRef<Lineage>("Lineage").implement({
  description: "What led to something, and what came of it.",
  fields: (t) => ({
    nodes: t.field({
      type: [NodeRef],
      description: "The one asked about, then the others, nearest first.",
      async resolve({ nodeIds }, _, ctx) {
        const nodes = await Promise.all(nodeIds.map((id) => loadNode(ctx, id)));
        return nodes.filter((node) => node !== null);
      },
    }),
    edges: t.expose("edges", { type: [LineageEdgeRef], description: "The links among the nodes." }),
    isTruncated: t.exposeBoolean("isTruncated", {
      description: "Whether a step reached over 400 nodes, of which it kept the newest.",
    }),
  }),
});

builder.queryField("lineage", (t) =>
  t.field({
    type: LineageRef,
    description:
      "The graph around something. From a prompt version, two steps reach the studies that used it. " +
      "It does not go on through a runtime or an evaluation provider, which nearly everything shares.",
    args: {
      id: t.arg.id({
        required: true,
        description: "A leaderboard, study, candidate, experiment, asset version, runtime or evaluation provider.",
      }),
      depth: t.arg.int({ defaultValue: 2, description: "How many links to follow, 5 at most." }),
    },
    complexity: SCAN_COST,
    resolve: (_, { id, depth }, ctx) => readLineage(ctx, { id, depth: depth ?? 2 }),
  }),
);
