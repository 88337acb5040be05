/** The one way out to the network. It is loaded on first use, since undici takes a tenth of a second to load. */
import { lookup, promises as dns } from "node:dns";
import type { LookupFunction } from "node:net";
import { LRUCache } from "lru-cache";
import { buildConnector, EnvHttpProxyAgent, Pool, request, type Dispatcher } from "undici";
import { systemCodeOf } from "../base/errors.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { readProxies } from "../base/settings.ts";
import { FORBIDDEN_ADDRESS, isForbiddenAddress, leadsToForbiddenAddress } from "./addresses.ts";
import { CallError } from "./attempt.ts";

export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  /** Null makes it a GET. */
  body: string | null;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

// The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
const checkedLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
    done(addresses.some(isForbiddenAddress) ? new CallError("halt", FORBIDDEN_ADDRESS) : null, found, family);
  });
};

const connect = buildConnector({ lookup: checkedLookup });

const CLIENT_OPTIONS = {
  // Ours is the only clock: undici's own would end a long generation after five minutes.
  headersTimeout: 0,
  bodyTimeout: 0,
  maxResponseSize: LIMITS.valueBytes,
  // The size cap holds for HTTP/1.1 only.
  allowH2: false,
};

const PROXY_FIX = "Check HTTPS_PROXY and HTTP_PROXY, with their password, or list the host in NO_PROXY.";

const proxies = readProxies();
const hasProxy = Boolean(proxies.httpProxy || proxies.httpsProxy);
let dispatcher: Dispatcher | undefined;

function createDispatcher(): Dispatcher {
  if (![proxies.httpProxy, proxies.httpsProxy].every((proxy) => proxy === "" || URL.canParse(proxy))) {
    throw new CallError(
      "halt",
      "HTTPS_PROXY or HTTP_PROXY is no URL. Give one such as http://proxy:3128, and restart.",
    );
  }
  return new EnvHttpProxyAgent({
    ...proxies,
    // Used for direct connections only.
    connect(options, done) {
      // A literal address is never looked up.
      if (isForbiddenAddress(options.hostname)) done(new CallError("halt", FORBIDDEN_ADDRESS), null);
      else connect(options, done);
    },
    // The client that forwards plain http to a proxy is given none of the agent's own options.
    factory: (origin, options: object) => new Pool(origin, { ...options, ...CLIENT_OPTIONS }),
  });
}

const forbiddenHosts = new LRUCache<string, boolean>({
  max: 1000,
  ttl: 60_000,
  // Behind a proxy, a lookup may take seconds to fail.
  allowStale: true,
  fetchMethod: (host) => leadsToForbiddenAddress(host, (name) => dns.lookup(name, { all: true })),
});

/** A proxy makes the connection itself, so what it will be asked for is checked beforehand. */
export async function checkProxied(url: string): Promise<void> {
  if (hasProxy && (await forbiddenHosts.fetch(new URL(url).hostname))) throw new CallError("halt", FORBIDDEN_ADDRESS);
}

function proxyRefusal(error: unknown, host: string): CallError | null {
  const status = /^Proxy .*\((\d{3})\)/.exec(error instanceof Error ? error.message : "")?.[1];
  if (!status) return null;
  const reason = `The proxy did not connect to ${host} (HTTP ${status}). ${PROXY_FIX}`;
  return new CallError(Number(status) < 500 ? "halt" : "retry", reason, { wasFree: true, isUnreachable: true });
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing listens there",
  ENOTFOUND: "no host has that name",
  EAI_AGAIN: "its name could not be looked up",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
  ETIMEDOUT: "it did not answer",
  UND_ERR_CONNECT_TIMEOUT: "it did not answer",
  ECONNRESET: "it hung up",
  EPIPE: "it hung up",
  UND_ERR_SOCKET: "it hung up",
};

const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT|PRX/;
/** A route can also be lost after the request has arrived, so such a call may be billed. */
const NO_ROUTE = /EHOSTUNREACH|ENETUNREACH/;

function networkFailure(error: unknown, url: string): CallError {
  if (error instanceof CallError) return error;
  // A code only: the messages of network errors can quote headers.
  const code = systemCodeOf(error) ?? "not an HTTP reply";
  const { host } = new URL(url);
  const refusal = proxyRefusal(error, host);
  if (refusal) return refusal;
  if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE") {
    return new CallError("fail", `The reply is over the limit of ${formatBytes(LIMITS.valueBytes)}.`);
  }
  if (/CERT|VERIFY|WRONG_VERSION/.test(code)) {
    const fix = "Check that it serves https; for a private certificate authority, set NODE_EXTRA_CA_CERTS";
    return new CallError("halt", `No secure connection to ${host} could be made (${code}). ${fix}.`);
  }
  const reason = `The connection to ${host} failed (${NETWORK_CAUSES[code] ?? code}). Check the URL, and that it is running.${hasProxy ? ` ${PROXY_FIX}` : ""}`;
  const wasFree = NEVER_CONNECTED.test(code);
  return new CallError("retry", reason, { wasFree, isUnreachable: wasFree || NO_ROUTE.test(code) });
}

/** One request, with no redirect followed and no retry. Throws a `CallError`, or the signal's reason. */
export async function transmit({ url, headers, body, timeoutMs, signal }: Outgoing) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const method = body === null ? "GET" : "POST";
    dispatcher ??= createDispatcher();
    const response = await request(url, { dispatcher, method, headers, body, signal: controller.signal });
    return { status: response.statusCode, headers: response.headers, text: await response.body.text() };
  } catch (error) {
    signal?.throwIfAborted();
    if (!controller.signal.aborted) throw networkFailure(error, url);
    throw new CallError("retry", `No reply came within ${timeoutMs} ms. Raise the timeout if calls take longer.`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
