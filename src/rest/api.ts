import { OpenAPIHono } from "@hono/zod-openapi";
import { AssayError } from "../base/errors.ts";
import { PACKAGE_VERSION } from "../base/package.ts";
import { errorResponse } from "./errors.ts";
import { addExportRoutes } from "./exports.ts";
import { addImageRoutes } from "./images.ts";
import type { RestEnv } from "./request.ts";
import { addStudyRoutes } from "./studies/mount.ts";
import { addOwnCodeRoutes } from "./studies/own-code.ts";
import { addStudyUpload } from "./studies/upload.ts";
import { addUploadRoutes } from "./uploads.ts";

/** Everything under /api/v1. Its paths include that prefix, so it is mounted at the root. */
export function createApi(): OpenAPIHono<RestEnv> {
  const api = new OpenAPIHono<RestEnv>();
  api.onError(errorResponse);
  addStudyRoutes(api);
  addStudyUpload(api);
  addOwnCodeRoutes(api);
  addUploadRoutes(api);
  addImageRoutes(api);
  addExportRoutes(api);

  api.openAPIRegistry.registerComponent("securitySchemes", "key", { type: "http", scheme: "bearer" });
  api.get("/api/v1/openapi.json", (c) =>
    c.json(
      api.getOpenAPI31Document({
        openapi: "3.1.0",
        info: {
          title: "Assay",
          version: PACKAGE_VERSION,
          description: 'Here an "experiment" is what GraphQL calls a Study, and a "run" is an Experiment.',
        },
        // The empty entry is a server that has no keys.
        security: [{ key: [] }, {}],
      }),
    ),
  );
  api.all("/api/v1/*", () => {
    throw new AssayError("NOT_FOUND", "No route has that method and path. /api/v1/openapi.json lists them all.");
  });
  return api;
}
