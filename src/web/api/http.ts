/** Keeps an integer beyond 2^53 as it was written, so that the pages show the user's own digits. */
function keepDigits(_key: string, value: unknown, context?: { source: string }): unknown {
  const isTooLong = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isTooLong && context ? JSON.rawJSON(context.source) : value;
}

export function parseJson(text: string): unknown {
  // A reviver makes parsing several times slower.
  return /\d{16}/.test(text) ? JSON.parse(text, keepDigits) : JSON.parse(text);
}

/** Posts to the server that gave the page. A refusal by the REST routes or the guard becomes an Error with its message. */
export async function post<Reply>(path: string, body: FormData | object, signal?: AbortSignal): Promise<Reply> {
  const content =
    body instanceof FormData || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(path, { method: "POST", signal, ...content }).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Check that it is running.", { cause });
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  const reply = (isJson ? parseJson(await response.text()) : {}) as Reply & {
    error?: { message: string };
    errors?: [];
  };
  if (response.ok || reply.errors) return reply;
  throw new Error(reply.error?.message ?? `The server answered with status ${response.status}.`, {
    cause: response.status,
  });
}
