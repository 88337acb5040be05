import { defineEntity, p } from "@mikro-orm/postgresql";
import { timestamp } from "./columns.ts";

/**
 * Stored once for each project, since whoever may read one of its datasets may read them all. The media type is in the
 * reference to it.
 */
export const Image = defineEntity({
  name: "Image",
  properties: {
    sha256: p.text().primary(),
    projectId: p.integer().primary(),
    bytes: p.blob().$type<Buffer>(),
    createdAt: timestamp(),
  },
});

/** The images that an example refers to. */
export const ExampleImage = defineEntity({
  name: "ExampleImage",
  properties: {
    exampleId: p.integer().primary(),
    sha256: p.text().primary(),
    projectId: p.integer(),
  },
  indexes: [{ properties: ["sha256", "projectId"] }],
});
