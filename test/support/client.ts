import { createClient } from "graphql-ws";
import { WebSocket } from "ws";
import { parseJson } from "../../src/base/json.ts";

/** A client of the server at `url`, as a user's program would be. */
export function clientOf(url, key?) {
  const authorization = key ? { authorization: `Bearer ${key}` } : {};

  function request(path, init: RequestInit = {}) {
    const headers = new Headers(init.headers);
    if (key) headers.set("authorization", authorization.authorization);
    return fetch(url + path, { ...init, headers });
  }

  /** The whole reply: data and errors. */
  async function send(query, variables = {}): Promise<any> {
    const body = JSON.stringify({ query, variables });
    const response = await request("/graphql", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    return parseJson(await response.text());
  }

  /** The data. An error is thrown, with its `code` and `field`. */
  async function query(document, variables = {}) {
    const { data, errors } = await send(document, variables);
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return data;
  }

  /** `mutate("createStudy", { name }, "study { id }")` gives `{ id }`: the payload's one selected field. */
  async function mutate(name, input, selection): Promise<any> {
    const data = await query(`mutation ($input: ${inputTypeOf(name)}!) { ${name}(input: $input) { ${selection} } }`, {
      input,
    });
    const fields = Object.values(data[name]);
    return fields.length === 1 ? fields[0] : data[name];
  }

  async function node(id, type, selection) {
    return (await query(`query ($id: ID!) { node(id: $id) { ... on ${type} { ${selection} } } }`, { id })).node;
  }

  /** Over graphql-ws. `events` fills with the root field's values; `done` settles when the server ends it. */
  function subscribe(document, variables = {}) {
    const socket = createClient({
      url: `${url.replace("http", "ws")}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: authorization,
      retryAttempts: 0,
    });
    const events = [];
    const results = socket.iterate({ query: document, variables });
    const done = (async () => {
      for await (const { data, errors } of results) {
        if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
        events.push(Object.values(data)[0]);
      }
    })();
    done.catch(() => {});
    return { events, done, [Symbol.asyncDispose]: () => results.return() };
  }

  return { url, request, send, query, mutate, node, subscribe };
}

function inputTypeOf(name) {
  if (name.startsWith("rename")) return "RenameInput";
  if (/^(freeze|activate|archive|cancel|remove|revoke|delete(?!DatasetExamples))/.test(name)) return "IdInput";
  const action = name.replace(/^test/, "create").replace(/^plan/, "apply");
  return `${action[0].toUpperCase()}${action.slice(1)}Input`;
}
