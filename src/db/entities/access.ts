import { defineEntity, p } from "@mikro-orm/postgresql";
import { ROLES } from "../../base/vocabulary.ts";
import { announceEdits } from "./announce-edits.ts";
import { creationColumns, id } from "./columns.ts";

export const Project = defineEntity({
  name: "Project",
  triggers: announceEdits("id"),
  properties: { id: id(), name: p.text().unique(), ...creationColumns() },
});

export const projectId = () => p.manyToOne(Project).mapToPk().fieldName("project_id").index();

export const ApiKey = defineEntity({
  name: "ApiKey",
  triggers: announceEdits(),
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

/** A browser that has signed in. Its cookie is a token of its own, so the key never rests in the browser. */
export const Session = defineEntity({
  name: "Session",
  properties: {
    tokenHash: p.text().primary(),
    /** Null where ASSAY_ADMIN_KEY was entered. */
    keyId: () => p.manyToOne(ApiKey).mapToPk().fieldName("key_id").strictNullable().deleteRule("cascade"),
    /** With ASSAY_ADMIN_KEY, a hash of the token and that key together: changing the key ends the session. */
    adminKeyProof: p.text().strictNullable(),
    expiresAt: p.datetime(),
  },
});
