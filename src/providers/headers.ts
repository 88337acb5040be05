/** The headers that a runtime adds to each of its requests. */
import { z } from "zod";
import type { Header } from "../base/shapes.ts";
import { optional, textSchema } from "../base/validate.ts";

const MOST_HEADERS = 32;

/** They frame the request, so another value would break it or send it elsewhere. */
const OWN_NAMES =
  /^(host|content-.*|transfer-encoding|connection|keep-alive|upgrade|expect|te|accept-encoding|proxy-.*)$/;
const CREDENTIAL_NAMES =
  /(authorization|auth|cookie|(api|access|subscription|functions|virtual)[-_]?key|token|secret|password)$/;

const headerSchema = z
  .object({
    name: z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^[\w!#$%&'*+.^`|~-]{1,200}$/, "Give a header's name, such as x-team, with no space or colon.")
      .refine((name) => !OWN_NAMES.test(name), "Assay sets this header itself. Take it out."),
    value: optional(
      z
        .string()
        .trim()
        .regex(/^[ -~]{0,4000}$/, "Give one line of at most 4,000 ASCII characters."),
      null,
    ),
    secretRef: optional(textSchema.trim(), null),
  })
  .refine(({ value, secretRef }) => (value === null) !== (secretRef === null), "Give either a value or a secretRef.")
  .refine(({ name, value }) => value === null || !(CREDENTIAL_NAMES.test(name) || /^(bearer|basic) /i.test(value)), {
    path: ["value"],
    error: "Everyone who can read the project sees a header's value. Give a secret reference in its place.",
  });

/** In order of name, so that equal headers compare as equal. */
export const headersSchema = z
  .array(headerSchema)
  .max(MOST_HEADERS)
  .refine((headers) => new Set(headers.map(({ name }) => name)).size === headers.length, "Give each header once.")
  .transform((headers): Header[] => headers.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
