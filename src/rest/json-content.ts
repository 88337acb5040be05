import type { z } from "zod";

/** The `content` of a JSON request or reply in the OpenAPI document. */
export const jsonContent = (schema: z.ZodType) => ({ "application/json": { schema } });
