import { defineEntity, p } from "@mikro-orm/postgresql";
import { ROLES } from "../../base/vocabulary.ts";
import { creationColumns, id } from "./columns.ts";

export const Project = defineEntity({
  name: "Project",
  properties: { id: id(), name: p.text().unique(), ...creationColumns() },
});

export const projectId = () => p.manyToOne(Project).mapToPk().fieldName("project_id").index();

export const ApiKey = defineEntity({
  name: "ApiKey",
  properties: {
    id: id(),
    name: p.text(),
    role: p.enum(ROLES),
    /** Null for a key that sees every project. */
    projectId: () => projectId().strictNullable().deleteRule("restrict"),
    tokenHash: p.text().unique(),
    revokedAt: p.datetime().strictNullable(),
    ...creationColumns(),
  },
});
