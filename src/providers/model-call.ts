import type { Endpoint } from "./endpoint.ts";
import type { ModelRequest } from "./provider.ts";

export interface ModelCall extends ModelRequest {
  endpoint: Endpoint;
}
