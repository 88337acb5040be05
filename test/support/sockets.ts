import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import { parseJson } from "../../src/base/json.ts";

/** A request with headers that `fetch` will not send, such as Host. */
export async function rawRequest(url, { method = "GET", headers = {}, body }: any = {}) {
  const [response] = await once(httpRequest(url, { method, headers, agent: false }).end(body), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** A bare graphql-ws socket, for what its client would not send. It rejects if the upgrade is refused. */
export async function openSocket(url, headers = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", { headers });
  const messages = [];
  const waiting = new Map();
  const closed = new Promise<any>((resolve) =>
    socket.once("close", (code, why) => resolve({ code, reason: `${why}` })),
  );
  socket.on("message", (data) => {
    const message: any = parseJson(String(data));
    messages.push(message);
    waiting.get(message.id ?? message.type)?.(message);
  });
  await once(socket, "open");

  /** The first answer to a message, or `{ code, reason }` if the socket is closed instead. */
  function exchange(answerId, message): Promise<any> {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return Promise.race([new Promise((resolve) => waiting.set(answerId, resolve)), closed]);
  }

  let operationCount = 0;
  return {
    socket,
    messages,
    closed,
    exchange,
    init: (payload?) => exchange("connection_ack", { type: "connection_init", payload }),
    /** An operation's first result, shaped as over HTTP. */
    async send(query, variables?, operationName?) {
      const id = String(++operationCount);
      const answer = await exchange(id, { id, type: "subscribe", payload: { query, variables, operationName } });
      return answer.type === "error" ? { errors: answer.payload } : (answer.payload ?? answer);
    },
    [Symbol.dispose]: () => socket.terminate(),
  };
}

/** A socket that is past `connection_init`. */
export async function connectSocket(url, key?) {
  const socket = await openSocket(url);
  await socket.init(key && { authorization: `Bearer ${key}` });
  return socket;
}

/** A subscription over SSE. `results` fills with its events; `done` settles when the server completes it. */
export async function subscribeBySse(client, query, variables = {}) {
  const stop = new AbortController();
  const response = await client.request("/graphql", {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify({ query, variables }),
    signal: stop.signal,
  });
  const results = [];
  const done = (async () => {
    let unread = "";
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const lines = (unread + chunk).split("\n");
      unread = lines.pop();
      for (const line of lines) if (line.startsWith("data: ")) results.push(parseJson(line.slice(6)));
    }
  })();
  done.catch(() => {});
  return { results, done, [Symbol.dispose]: () => stop.abort() };
}
