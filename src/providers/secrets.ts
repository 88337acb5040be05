import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { badField } from "../base/errors.ts";
import { readSettings, readVariable } from "../base/settings.ts";
import { PROVIDERS } from "./apis/all.ts";
import { CallError } from "./attempt.ts";
import { endpointUrl, type Access, type Destination } from "./endpoint.ts";

const REFERENCE = /^(env|file):\/\/\w{1,200}$/;
const KEY = /^[!-~]+$/;
/** A header is sent as it is, so its secret may begin with a word such as "Bearer". */
const KEY_AFTER_SCHEME = /^([\w-]+ )?[!-~]+$/;

function nameIn(secretRef: string): string {
  return secretRef.slice(secretRef.indexOf("//") + 2);
}

/**
 * Allows only names that start with ASSAY_SECRET_, and a provider's usual variable with its own URL. Otherwise whoever
 * can save an endpoint could have any of the server's secrets posted to their own host. No message repeats the
 * reference, because a raw key is what people paste there by mistake.
 */
function referenceProblem(use: Destination, secretRef: string): string | null {
  if (!REFERENCE.test(secretRef)) {
    return (
      "Give a reference, never the key itself: put the key in a variable on the server, such as ASSAY_SECRET_MY_KEY, " +
      "and write env://ASSAY_SECRET_MY_KEY, or file://ASSAY_SECRET_MY_KEY for a file in ASSAY_SECRETS_DIR."
    );
  }
  const name = nameIn(secretRef);
  const { hosted } = PROVIDERS[use.provider];
  const isUsual = hosted?.keyVariables.includes(name) && endpointUrl(use) === hosted.url;
  if (isUsual || name.startsWith("ASSAY_SECRET_")) return null;
  return (
    "The name must start with ASSAY_SECRET_; a provider's usual variable works only with that provider's own URL. " +
    "Copy the key to a name such as ASSAY_SECRET_MY_KEY on the server, and refer to that."
  );
}

export function checkSecretRefs(use: Access): void {
  const inHeaders = use.headers.map(({ secretRef }) => ["headers", secretRef] as const);
  for (const [field, secretRef] of [["secretRef", use.secretRef] as const, ...inHeaders]) {
    const problem = secretRef === null ? null : referenceProblem(use, secretRef);
    if (problem) throw badField(field, problem);
  }
}

async function readSecretFile(name: string): Promise<string | undefined> {
  const bytes = await readFile(join(readSettings().secretsDir, name)).catch(() => undefined);
  return new TextDecoder().decode(bytes).trim();
}

async function resolveSecret(use: Destination, secretRef: string, allowed: RegExp): Promise<string> {
  const problem = referenceProblem(use, secretRef);
  if (problem) throw new CallError("halt", `The secret reference is not allowed. ${problem}`);

  const name = nameIn(secretRef);
  const isFile = secretRef.startsWith("file:");
  const secret = isFile ? await readSecretFile(name) : readVariable(name);
  if (!secret) {
    const fix = isFile ? `Put the key in a readable file ${name} in ASSAY_SECRETS_DIR` : `Set ${name} to the key`;
    throw new CallError("halt", `The secret is missing. ${fix}, for the server and every worker.`);
  }
  if (!allowed.test(secret)) {
    throw new CallError("halt", `${name} holds a space, line break or non-ASCII character. Leave only the key in it.`);
  }
  return secret;
}

export interface EndpointCredentials {
  /** Null where there is no reference. */
  key: string | null;
  headers: Record<string, string>;
  /** All that a reply must not be allowed to repeat. */
  secrets: string[];
}

/** Read afresh for each call, so that a rotated file takes effect at once. */
export async function resolveCredentials(use: Access): Promise<EndpointCredentials> {
  const key = use.secretRef === null ? null : await resolveSecret(use, use.secretRef, KEY);
  const secrets = key === null ? [] : [key];
  const headers = new Map<string, string>();
  for (const { name, value, secretRef } of use.headers) {
    const text = secretRef === null ? (value ?? "") : await resolveSecret(use, secretRef, KEY_AFTER_SCHEME);
    headers.set(name, text);
    if (secretRef !== null) secrets.push(text.slice(text.indexOf(" ") + 1));
  }
  return { key, headers: Object.fromEntries(headers), secrets };
}

/** Blanks each word that holds a piece of the key: providers echo it whole, cut short, or with its middle starred. */
export function redact(text: string, secret: string): string {
  const inner = Array.from({ length: Math.max(0, secret.length - 5) }, (_, start) => secret.slice(start, start + 6));
  const pieces = [secret.slice(0, 4), secret.slice(-4), "***", ...inner];
  return text.replaceAll(/\S+/g, (word) => (pieces.some((piece) => word.includes(piece)) ? "[hidden]" : word));
}
