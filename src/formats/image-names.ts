/** A dataset's rows may name image files, which come with it. */
import { z } from "zod";
import { AssayError } from "../base/errors.ts";
import type { GivenExample } from "./example.ts";
import { mapTexts } from "./image-references.ts";
import { isImage } from "./images.ts";

export const IMAGE_NAME = /^(?!\w+:)[^\n]{1,500}\.(png|jpe?g|gif|webp)$/i;

export const namedImagesSchema = z.record(
  z.string(),
  z.string().refine(isImage, "Give a data URL, or the reference that POST /api/v1/images gave."),
);
export type NamedImages = z.output<typeof namedImagesSchema>;

/**
 * Gives the function that replaces file names in an example's input with their images. A missing file is refused only
 * in a field where another name was found: otherwise the field is ordinary text.
 */
export function imagePlacer(given: NamedImages): (example: GivenExample) => GivenExample {
  const images = new Map(Object.entries(given));
  const imageFields = new Set<string>();
  const firstMissing = new Map<string, string>();
  return (example) => ({
    ...example,
    input: mapTexts(example.input, (text, field) => {
      const image = images.get(text);
      if (image) imageFields.add(field);
      else if (!firstMissing.has(field) && IMAGE_NAME.test(text)) {
        firstMissing.set(field, `${example.place} names the image ${text}`);
      }
      if (!imageFields.has(field) || !firstMissing.has(field)) return image ?? text;
      const fix = "Put it in or under the folder of the dataset's file.";
      throw new AssayError("BAD_INPUT", `${firstMissing.get(field)}, and there is no such file. ${fix}`);
    }),
  });
}

/** For an example whose images are in place. A model that is sent a name sees no picture, and still answers. */
export function unplacedImageWarnings({ place, input }: GivenExample): string[] {
  const warnings = new Map<string, string>();
  mapTexts(input, (text, field) => {
    if (!IMAGE_NAME.test(text.replace(/^https?:/, ""))) return text;
    const fix =
      "For an image, give a data URL, or a file under the folder of the dataset's file. Assay fetches no URL.";
    warnings.set(field, `${place} names ${text}, which a model gets as text, and not as an image. ${fix}`);
    return text;
  });
  return [...warnings.values()];
}
