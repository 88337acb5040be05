import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { startFakeProvider } from "../support/fake-provider.ts";

/** Forwards plain http and tunnels the rest, for those who give its password. */
async function startProxy() {
  const seen = [];
  function admits({ method, url, headers }) {
    seen.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("me:hush")}`;
  }
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return void response.writeHead(407).end();
    const onward = request(incoming.url, { method: incoming.method, headers: incoming.headers }, (reply) => {
      reply.on("error", () => {}).pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (incoming, socket) => {
    socket.on("error", () => {});
    if (!admits(incoming)) return void socket.end("HTTP/1.1 407 Sign in\r\n\r\n");
    const onward = connect(Number(incoming.url.split(":")[1]), "127.0.0.1").on("error", () => socket.destroy());
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { seen, host, url: `http://me:hush@${host}`, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

/** In a thread of its own, since the variables are read once, when the transport loads. */
async function callWith(variables, fake, baseUrl = fake.url) {
  const worker = new Worker(new URL("call-in-thread.ts", import.meta.url), {
    env: JSON.parse(JSON.stringify(variables)),
    execArgv: [],
    workerData: baseUrl,
  });
  const [result] = await once(worker, "message");
  await worker.terminate();
  return result;
}

const overTls = (fake) => fake.url.replace("http", "https");

test("HTTP_PROXY forwards a call, with or without its scheme, and the size limit still holds", async () => {
  using proxy = await startProxy();
  await using fake = await startFakeProvider(({ number }) => (number === 1 ? "4" : { fault: "huge" }));
  expect(await callWith({ HTTP_PROXY: proxy.url, NO_PROXY: "" }, fake)).toMatchObject({ output: "4" });
  const { failure } = await callWith({ HTTP_PROXY: `me:hush@${proxy.host}`, NO_PROXY: "" }, fake);
  expect(failure.reason).toContain("over the limit");
  expect(proxy.seen).toEqual(Array(2).fill(`POST ${fake.url}/chat/completions`));
});

test("HTTPS_PROXY tunnels https, whose handshake is with the provider, and leaves plain http alone", async () => {
  using proxy = await startProxy();
  await using fake = await startFakeProvider();
  const variables = { HTTPS_PROXY: proxy.url, NO_PROXY: "" };
  expect((await callWith(variables, fake, overTls(fake))).failure.reason).toContain("No secure connection");
  expect(await callWith(variables, fake)).toMatchObject({ ok: true });
  expect(proxy.seen).toEqual([`CONNECT ${new URL(fake.url).host}`]);
});

test.each(["example.test, 127.0.0.1", "*", undefined])(
  "this machine is called directly with NO_PROXY=%s",
  async (NO_PROXY) => {
    using proxy = await startProxy();
    await using fake = await startFakeProvider();
    expect(await callWith({ HTTP_PROXY: proxy.url, NO_PROXY }, fake)).toMatchObject({ ok: true });
    expect(proxy.seen).toEqual([]);
  },
);

test("a proxy that refuses, or is no URL, halts with the cause and without its password", async () => {
  using proxy = await startProxy();
  await using fake = await startFakeProvider();
  const wrong = { HTTP_PROXY: `http://me:wrong@${proxy.host}`, NO_PROXY: "" };
  const results = [
    await callWith(wrong, fake),
    await callWith(wrong, fake, overTls(fake)),
    await callWith({ HTTP_PROXY: "http://me:wrong@:x" }, fake),
  ];
  for (const { failure } of results) {
    expect(failure).toMatchObject({ kind: "halt", wasFree: true, reason: expect.stringContaining("HTTPS_PROXY") });
    expect(failure.reason).not.toContain("wrong");
  }
  expect(fake.callCount).toBe(0);
});
