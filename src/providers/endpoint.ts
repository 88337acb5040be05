import { isDeepStrictEqual } from "node:util";
import { badField } from "../base/errors.ts";
import { codeName, isCodeAddress, type CodeOutcome } from "../base/own-code.ts";
import type { Header } from "../base/shapes.ts";
import type { ModelProvider } from "../base/vocabulary.ts";
import { clipText } from "../formats/clip.ts";
import { FORBIDDEN_ADDRESS, isForbiddenAddress } from "./addresses.ts";
import { PROVIDERS } from "./apis/all.ts";

/** Where calls go, and as whom. A runtime is one, and so is a scoring service. */
export interface Endpoint {
  provider: ModelProvider;
  /** Null is the provider's own. */
  baseUrl: string | null;
  secretRef: string | null;
  headers: Header[];
  timeoutMs: number;
  /** For a user's own code, in place of the network. The runner sets it. */
  relay?: (body: string, signal: AbortSignal | undefined) => Promise<CodeOutcome>;
}

export type Destination = Pick<Endpoint, "provider" | "baseUrl">;
export type Access = Omit<Endpoint, "timeoutMs">;

export const DEFAULT_TIMEOUT_MS = 300_000;
export const DEFAULT_MAX_CONCURRENCY = 64;

export const MOCK_ENDPOINT: Endpoint = {
  provider: "MOCK",
  baseUrl: null,
  secretRef: null,
  headers: [],
  timeoutMs: DEFAULT_TIMEOUT_MS,
};

/** One spelling for each place. A model API's URL is a prefix, whose trailing slash means nothing. */
export function endpointUrl({ provider, baseUrl }: Destination): string {
  if (baseUrl === null) return PROVIDERS[provider].hosted?.url ?? "mock:";
  return provider === "HTTP" ? baseUrl : baseUrl.replace(/\/+(?=\?|$)/, "");
}

/** A pipeline or a scoring service that a command runs. The server calls no address for it. */
export function isOwnCode({ provider, baseUrl }: { provider?: string | null; baseUrl?: string | null }): boolean {
  return (provider ?? "HTTP") === "HTTP" && isCodeAddress(baseUrl);
}

/** Short enough to be part of a name. */
export function endpointHost(destination: Destination): string {
  if (isOwnCode(destination)) return clipText(codeName(endpointUrl(destination)), 100);
  return clipText(URL.parse(endpointUrl(destination))?.host || destination.provider, 100);
}

/** Whether both call the same place as the same caller. A plain header counts: it can tell a gateway where to send the key. */
export function isSameAccess(a: Access, b: Access): boolean {
  return endpointUrl(a) === endpointUrl(b) && a.secretRef === b.secretRef && isDeepStrictEqual(a.headers, b.headers);
}

export function hasSecret({ secretRef, headers }: Access): boolean {
  return secretRef !== null || headers.some((header) => header.secretRef !== null);
}

/** A path under a model API's URL, keeping its query: Azure's holds the API version. */
export function requestUrl(destination: Destination, path: string): string {
  return endpointUrl(destination).replace(/\?|$/, (mark) => path + mark);
}

const CREDENTIAL_PARAMETER = /(key|token|secret|password|signature|^sig|^code)$/i;

function baseUrlProblem({ provider, baseUrl }: Destination): string | null {
  if (provider === "MOCK") return baseUrl === null ? null : "Mock models run inside Assay. Leave it out.";
  if (isOwnCode({ provider, baseUrl })) return null;
  const example = provider === "HTTP" ? "http://127.0.0.1:9000/answer" : "http://127.0.0.1:11434/v1";
  if (baseUrl === null) return PROVIDERS[provider].hosted ? null : `${provider} needs one, such as ${example}.`;
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:\/\/[^\s#]+$/i.test(baseUrl)) return `Give a full http or https URL, such as ${example}.`;
  if (url.username || url.password || [...url.searchParams.keys()].some((name) => CREDENTIAL_PARAMETER.test(name))) {
    return "Everyone who can read the project sees the URL. Take the credentials out of it and give a secret reference.";
  }
  if (provider !== "HTTP" && /\/(chat\/completions|responses|messages)\/?$/.test(url.pathname)) {
    return `Give only the start of the API's URL, such as ${example}: Assay adds the rest.`;
  }
  return isForbiddenAddress(url.hostname) ? FORBIDDEN_ADDRESS : null;
}

export function checkBaseUrl(destination: Destination): void {
  const problem = baseUrlProblem(destination);
  if (problem) throw badField("baseUrl", problem);
}
