import type { TroubleFragment, TroubleKind } from "../generated/graphql.ts";
import { DataTable, type Column } from "../ui/data-table.tsx";
import { plural } from "../ui/format.ts";
import { TextLink } from "../ui/links.tsx";
import { Section } from "../ui/section.tsx";

const NOUNS: Record<TroubleKind, [one: string, many: string]> = {
  FAILED_CALL: ["failed call", "failed calls"],
  FAILED_SCORE: ["failed score", "failed scores"],
  CUT_OFF: ["cut-off reply", "cut-off replies"],
  REFUSED: ["refused reply", "refused replies"],
  FILTERED: ["filtered reply", "filtered replies"],
  OTHER_MODEL: ["reply from another model", "replies from another model"],
  ORDERS_DISAGREE: ["verdict that changed with the order", "verdicts that changed with the order"],
};

function describe({ kind, count, metricName }: TroubleFragment): string {
  return `${plural(count, ...NOUNS[kind])}${metricName === null ? "" : ` on ${metricName}`}`;
}

interface TroublesProps<Row> {
  troubles: Row[];
  /** The address that lists a trouble's runs. */
  hrefOf: (trouble: Row) => string;
  /** Says whose it is, where they are of several experiments. */
  owner?: Column<Row>;
}

/** Shows nothing where nothing went wrong. */
export function Troubles<Row extends TroubleFragment>({ troubles, hrefOf, owner }: TroublesProps<Row>) {
  if (troubles.length === 0) return null;
  const columns: Column<Row>[] = [
    ...(owner ? [owner] : []),
    {
      title: "Runs",
      kind: "prose",
      width: "26%",
      cell: (trouble) => <TextLink href={hrefOf(trouble)}>{describe(trouble)}</TextLink>,
    },
    { title: "Commonest reason", kind: "prose", cell: (trouble) => trouble.commonestReason },
  ];
  return (
    <Section title="What went wrong" note="Choose a count to see its runs" isFlush>
      <DataTable label="What went wrong" maxHeight={340} rows={troubles} columns={columns} />
    </Section>
  );
}
