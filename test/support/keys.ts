import { createApiKey, OPERATOR_ACTOR } from "../../src/core/access/keys.ts";
import { toId } from "../../src/base/ids.ts";

/** A client with a new key, made as `assay keys create` makes one. From then on the server needs keys. */
export async function withNewKey(assay, role, projectId = null, name = role.toLowerCase()) {
  const { apiKey, token } = await createApiKey({ ...assay.ctx, actor: OPERATOR_ACTOR }, { name, role, projectId });
  return { ...assay.as(token), token, keyId: toId("ApiKey", apiKey.id) };
}
