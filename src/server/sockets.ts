/** WebSockets at /graphql. graphql-ws's own adapter parses with JSON.parse, and reads on while nobody is listening. */
import { STATUS_CODES, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { CloseCode, handleProtocols, MessageType, type Server as Protocol } from "graphql-ws";
import pLimit from "p-limit";
import { WebSocket, WebSocketServer } from "ws";
import { AssayError } from "../base/errors.ts";
import { isJsonObject, tryParseJson, type Json } from "../base/json.ts";
import { formatBytes, LIMITS } from "../base/limits.ts";
import { parseBodyJson } from "../base/request-json.ts";
import { REQUEST_ENDED } from "../core/access/read-context.ts";
import type { Core } from "../core/context.ts";
import type { GraphQLServer } from "../graphql/transport/yoga.ts";
import { errorReply } from "../rest/errors.ts";
import { guard } from "./guard.ts";
import { watchMessageSizes } from "./message-room.ts";
import { credentialsOf } from "./sign-in.ts";
import { createProtocol, TRY_AGAIN_LATER, type Peer } from "./socket-operations.ts";

const GOING_AWAY = 1001;
const TOO_BIG = 1009;
const CLOSE_CODES: Record<number, number> = { 429: TRY_AGAIN_LATER, 500: CloseCode.InternalServerError };
const HEARTBEAT_MS = 20_000;
/** With more than this unsent or unparsed, no more is read from a client until that is worked off. */
const BACKLOG_BYTES = 1024 * 1024;
/** For a client that has not yet shown a key. */
const LONGEST_GREETING = 16 * 1024;

/** ws closes a socket on a message past `maxPayload`, and gives no reason. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer) {
    super.close(code, code === TOO_BIG ? `A message may hold ${formatBytes(LIMITS.requestBytes)} at most.` : reason);
  }
}

function serve(core: Core, protocol: Protocol<Peer>, socket: WebSocket, request: IncomingMessage): void {
  const close = (code?: number, reason?: string) => socket.close(code, reason);
  const peer: Peer = {
    credentials: credentialsOf(request.headers),
    admittedAs: null,
    operationCount: 0,
    operations: new Map(),
    close,
  };
  const inOrder = pLimit(1);
  let unparsedBytes = 0;
  let isAlive = true;
  let roomsAwaited = 0;
  const messages = watchMessageSizes({
    connection: request.socket,
    context: () => peer.admittedAs && { ...core, actor: peer.admittedAs },
    waitFor(room) {
      roomsAwaited++;
      readUnlessBehind();
      room.then(() => roomsAwaited--, refuse).finally(readUnlessBehind);
    },
  });

  function readUnlessBehind() {
    if (roomsAwaited > 0 || socket.bufferedAmount + unparsedBytes > BACKLOG_BYTES) socket.pause();
    else if (socket.isPaused) {
      isAlive = true;
      socket.resume();
    }
  }

  /** Settles once the data has left. A subscription waits for that, so a slow client skips to the newest state. */
  function send(data: string) {
    return new Promise<void>((resolve) => {
      socket.send(data, () => {
        readUnlessBehind();
        resolve();
      });
      readUnlessBehind();
    });
  }

  function refuse(error: unknown) {
    const { status, body } = errorReply(error);
    close(CLOSE_CODES[status] ?? CloseCode.BadRequest, body.error.message);
  }

  /** A large message is parsed in steps. Nothing that follows may pass it, not even the socket's end. */
  async function receive(data: Buffer, handle: (message: string) => Promise<void>) {
    if (!peer.admittedAs && data.length > LONGEST_GREETING) return close(CloseCode.Unauthorized, "Unauthorized");
    unparsedBytes += data.length;
    readUnlessBehind();
    let answered: Promise<void> | undefined;
    await inOrder(async () => {
      const message = await parseBodyJson(data, tryParseJson, "The message");
      answered = dispatch(message, handle).catch(refuse);
    }).catch(refuse);
    unparsedBytes -= data.length;
    readUnlessBehind();
    await answered;
  }

  async function dispatch(message: Json, handle: (message: string) => Promise<void>) {
    if (!isJsonObject(message)) throw new AssayError("BAD_INPUT", "A message must be a JSON object.");
    // graphql-ws takes a message that is already parsed as it is, though its types do not say so.
    const handleIt = () => handle(message as never);
    const { type, id } = message;
    if (type === MessageType.Complete) peer.operations.get(id)?.abort(REQUEST_ENDED);
    await (type === MessageType.Subscribe ? track(id, handleIt) : handleIt());
  }

  async function track(id: unknown, operate: () => Promise<void>) {
    const ended = new AbortController();
    // An id that is still in use makes graphql-ws close the socket.
    peer.operations.get(id)?.abort(REQUEST_ENDED);
    peer.operations.set(id, ended);
    peer.operationCount++;
    try {
      await operate();
    } finally {
      peer.operationCount--;
      ended.abort(REQUEST_ENDED);
      if (peer.operations.get(id) === ended) peer.operations.delete(id);
    }
  }

  function onMessage(handle: (message: string) => Promise<void>) {
    socket.on("message", (data: Buffer) => void messages.hold(data, () => receive(data, handle)));
  }

  const heartbeat = setInterval(() => {
    if (!isAlive) return socket.terminate();
    isAlive = false;
    socket.ping();
  }, HEARTBEAT_MS);
  const closed = protocol.opened({ protocol: socket.protocol, send, close, onMessage }, peer);
  socket.on("pong", () => (isAlive = true));
  socket.on("ping", messages.discount).on("pong", messages.discount);
  // ws reports a client's malformed frame as an error, and has already closed the socket.
  socket.on("error", () => {});
  socket.once("close", (code, reason) => {
    clearInterval(heartbeat);
    void inOrder(() => {
      for (const operation of peer.operations.values()) operation.abort(REQUEST_ENDED);
      return closed(code, String(reason));
    });
  });
}

function refuseUpgrade(connection: Duplex, error: unknown): void {
  const { status, body } = errorReply(error);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\ncontent-type: application/json\r\nconnection: close`;
  connection.end(`${head}\r\n\r\n${JSON.stringify(body)}`, () => connection.destroy());
}

export function createSockets(core: Core, graphql: GraphQLServer) {
  const protocol = createProtocol(core, graphql);
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.requestBytes,
    handleProtocols,
    WebSocket: ExplainingSocket,
  });
  return {
    accepts: ({ url, headers }: IncomingMessage) =>
      url?.split("?")[0] === "/graphql" && headers.upgrade?.toLowerCase() === "websocket",
    upgrade: (request: IncomingMessage, connection: Duplex, head: Buffer) => {
      connection.on("error", () => connection.destroy());
      guard(core, request).then(
        () => server.handleUpgrade(request, connection, head, (socket) => serve(core, protocol, socket, request)),
        (error: unknown) => refuseUpgrade(connection, error),
      );
    },
    /** Tells every client to reconnect, which reaches another server or this one after its restart. */
    close() {
      server.close();
      for (const socket of server.clients) socket.close(GOING_AWAY, "The server is stopping.");
    },
    terminate() {
      for (const socket of server.clients) socket.terminate();
    },
  };
}
