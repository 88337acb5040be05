/**
 * A large WebSocket message takes memory from the budget of request bodies. ws reports a message only once it is whole,
 * so the bytes are counted on the socket as they arrive.
 */
import type { Socket } from "node:net";
import { LIMITS } from "../base/limits.ts";
import type { Context } from "../core/context.ts";
import { openBodyRoom } from "./body-room.ts";

interface Sender {
  connection: Socket;
  /** Null until the client has shown a key. */
  context: () => Context | null;
  /** Nothing more should be read until this settles. */
  waitFor: (room: Promise<void>) => void;
}

/** The header of a client's short frame, such as a ping: two bytes and a mask. */
const FRAME_HEAD_BYTES = 6;

export function watchMessageSizes({ connection, context, waitFor }: Sender) {
  let arrivedBytes = 0;
  let arriving: ReturnType<typeof open> | null = null;

  function open(ctx: Context) {
    const ended = new AbortController();
    const message = { socket: connection, complete: false, destroy: () => connection.destroy() };
    const room = openBodyRoom(ctx, message, ended.signal);
    const taken = room.resize(LIMITS.requestBytes);
    // A message whose last bytes had already arrived may be answered before there is room. That abort is no refusal.
    waitFor(taken.catch((error: unknown) => (ended.signal.aborted ? undefined : Promise.reject(error))));
    return { ended, message, room, taken };
  }

  connection.prependListener("data", (chunk: Buffer) => {
    arrivedBytes += chunk.length;
    if (arriving || arrivedBytes <= LIMITS.smallBodyBytes) return;
    const ctx = context();
    if (ctx) arriving = open(ctx);
    else connection.destroy();
  });
  connection.once("close", () => arriving?.ended.abort());

  return {
    /** For a ping or a pong, which is no part of a message. */
    discount: (data: Buffer): void => {
      arrivedBytes -= FRAME_HEAD_BYTES + data.length;
    },

    /** For a message that has arrived whole. Its room is held while `use` runs. */
    async hold(data: Buffer, use: () => Promise<void>): Promise<void> {
      const held = arriving;
      [arriving, arrivedBytes] = [null, 0];
      if (!held) return use();
      held.message.complete = true;
      // A refusal has gone to `waitFor`.
      held.taken.then(() => held.room.resize(data.length)).catch(() => {});
      return use().finally(() => held.ended.abort());
    },
  };
}
