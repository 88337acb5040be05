import { defineEntity, p } from "@mikro-orm/postgresql";
import { id } from "./columns.ts";

/** Says that the rows of something deleted are still to be erased from one of the tables that have no foreign keys. */
export const Leftover = defineEntity({
  name: "Leftover",
  properties: {
    id: id(),
    kind: p.enum(["runs", "numbers", "annotations", "labels", "examples"] as const),
    /** The experiment, the metric or the dataset version that they belonged to. */
    ownerId: p.integer(),
    /** Set for examples, which the dataset's other versions may share. */
    datasetId: p.integer().strictNullable(),
  },
});
