import { Select } from "@mantine/core";
import { Redirect } from "wouter";
import { useRead } from "../api/operations.ts";
import { ComparedExperimentsDocument } from "../generated/graphql.ts";
import { namedOptions, numberedName } from "../ui/format.ts";
import { isType, Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { experimentParents, paths } from "../ui/paths.ts";
import { NotFound } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Comparison } from "./comparison.tsx";
import type { Side } from "./metrics.ts";

function Sides({ dataset, base, others }: { dataset: { id: string; name: string }; base: Side; others: Side[] }) {
  const [, change] = useUrlState();
  const sides = [base, ...others];
  function chooseBaseline(id: string | null) {
    const rest = sides.map((side) => side.id).filter((other) => other !== id);
    if (id) change({ experimentId: [id, ...rest], after: null });
  }
  return (
    <Page
      title="Comparison"
      parents={experimentParents(dataset)}
      actions={<Select label="Baseline" w={300} data={namedOptions(sides)} value={base.id} onChange={chooseBaseline} />}
    >
      <Comparison base={base} others={others} />
    </Page>
  );
}

/** Compares the experiments that the URL names, the first being the baseline. Phoenix's clients link here with just one. */
export default function ComparePage({ id }: { id: string }) {
  const ids = [...new Set(useUrlState()[0].getAll("experimentId"))];
  const read = useRead({ query: ComparedExperimentsDocument, variables: { ids }, pause: ids.length < 2 });
  if (ids.length < 2)
    return <Redirect replace to={ids[0] ? paths.experiment(ids[0]) : paths.dataset(id, "experiments")} />;
  return (
    <Loaded read={read}>
      {({ nodes }) => {
        const experiments = nodes.filter((node) => isType(node, "Experiment"));
        const [base, ...others] = experiments.map((found) => ({ ...found, name: numberedName(found) }));
        return base && experiments.length === nodes.length ? (
          <Sides dataset={base.dataset} base={base} others={others} />
        ) : (
          <NotFound />
        );
      }}
    </Loaded>
  );
}
