import { AssayError } from "../base/errors.ts";
import type { ModelProvider } from "../base/vocabulary.ts";
import { MOCK_MODELS } from "./mock.ts";

/** Google's model ids become part of a URL's path. */
const GOOGLE_ID = /^(\w+\/)?\w[\w.@-]*$/;

export function checkModelId(provider: ModelProvider, modelId: string, field: string): void {
  if (provider === "MOCK" && !MOCK_MODELS.includes(modelId)) {
    throw new AssayError("BAD_INPUT", `${field}: The mock models are ${MOCK_MODELS.join(", ")}.`, field);
  }
  if (provider === "GOOGLE" && !GOOGLE_ID.test(modelId)) {
    throw new AssayError("BAD_INPUT", `${field}: Give the id as Google writes it, such as gemini-2.5-flash.`, field);
  }
}
