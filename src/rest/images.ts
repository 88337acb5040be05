import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { AssayError } from "../base/errors.ts";
import { validate } from "../base/validate.ts";
import { readImage } from "../core/assets/read-images.ts";
import { findMissingImages, referencesSchema, uploadImage } from "../core/assets/store-images.ts";
import { isReference } from "../formats/image-references.ts";
import { REFUSAL } from "./errors.ts";
import { jsonContent } from "./json-content.ts";
import { readBody, readJson, type RestEnv } from "./request.ts";

const PATH = "/api/v1/images";

const query = z.strictObject({
  project_id: z.string().optional(),
  project: z.string().optional().describe("A project's name, in place of its id."),
});

function projectIn(given: Record<string, string>) {
  const { project_id: projectId, project } = validate(query, given);
  return { projectId, project };
}

const file = { "image/*": { schema: z.string().meta({ format: "binary" }) } };

export function addImageRoutes(api: OpenAPIHono<RestEnv>): void {
  api.openAPIRegistry.registerPath({
    method: "post",
    path: PATH,
    operationId: "image_upload",
    summary: "Store an image, for examples to refer to. One that no example has is erased after a day.",
    request: { query, body: { required: true, content: file } },
    responses: {
      200: { description: "It is stored.", content: jsonContent(z.object({ reference: z.string() })) },
      ...REFUSAL,
    },
  });
  api.post(PATH, async (c) =>
    Response.json({ reference: await uploadImage(c.var.ctx, projectIn(c.req.query()), () => readBody(c)) }),
  );

  api.openAPIRegistry.registerPath({
    method: "post",
    path: `${PATH}/missing`,
    operationId: "images_missing",
    summary: "Say which of these images the project does not have.",
    request: { query, body: { required: true, content: jsonContent(referencesSchema) } },
    responses: { 200: { description: "Those to upload.", content: jsonContent(referencesSchema) }, ...REFUSAL },
  });
  api.post(`${PATH}/missing`, async (c) => {
    const input = (await readJson(c)) as z.input<typeof referencesSchema>;
    return Response.json({ references: await findMissingImages(c.var.ctx, projectIn(c.req.query()), input) });
  });

  api.openAPIRegistry.registerPath({
    method: "get",
    path: `${PATH}/{name}`,
    operationId: "image_get",
    summary: "Read the image of the reference assay:image/TYPE;sha256,HASH.",
    request: { params: z.object({ name: z.string().describe("HASH.TYPE") }) },
    responses: { 200: { description: "The image.", content: file }, ...REFUSAL },
  });
  api.get(`${PATH}/:name`, async (c) => {
    const [hash, type] = c.req.param("name").split(".");
    const reference = `assay:image/${type};sha256,${hash}`;
    if (!isReference(reference))
      throw new AssayError("NOT_FOUND", "An image's name is its hash and its type: HASH.png.");
    return new Response(new Uint8Array(await readImage(c.var.ctx, reference)), {
      headers: {
        "content-type": `image/${type}`,
        // A data URL may have held any bytes.
        "content-security-policy": "default-src 'none'; sandbox",
        "cross-origin-resource-policy": "same-origin",
        "cache-control": "private, max-age=3600",
      },
    });
  });
}
