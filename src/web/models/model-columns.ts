import type { ModelVersionFragment } from "../generated/graphql.ts";
import type { Column } from "../ui/data-table.tsx";
import { labelOf } from "../ui/format.ts";
import { formatPricing } from "./pricing.tsx";

export function modelColumns<Row>(versionOf: (row: Row) => ModelVersionFragment): Column<Row>[] {
  return [
    { title: "Provider", cell: (row) => labelOf(versionOf(row).provider) },
    { title: "Model id", cell: (row) => versionOf(row).providerModelId },
    { title: "Per million tokens", cell: (row) => formatPricing(versionOf(row).pricing) },
  ];
}
