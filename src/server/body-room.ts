/** The request bodies that a process holds, all together. A large one is not read until there is room for it. */
import type { Socket } from "node:net";
import { LIMITS } from "../base/limits.ts";
import { getOrCreate } from "../base/maps.ts";
import { perProcess, type Context } from "../core/context.ts";
import { Memory } from "../db/readers/memory.ts";

/** An HTTP request, or a WebSocket message. */
interface Arrival {
  socket: Socket;
  complete: boolean;
  destroy(): void;
}

const memoriesOf = perProcess(() => ({
  all: new Memory(LIMITS.bodiesBytes, 0),
  byKey: new Map<number | null, Memory>(),
}));

/**
 * One request's share of the memory, held until `ended` aborts. It cannot be given back when the handler returns, since
 * yoga's never does if the client goes.
 */
export function openBodyRoom(ctx: Context, request: Arrival, ended: AbortSignal) {
  const { all, byKey } = memoriesOf(ctx);
  const own = getOrCreate(byKey, ctx.actor.keyId, () => new Memory(LIMITS.bodiesBytesPerKey, 0));
  const shares = [own, all].map((memory) => ({ memory, holding: { size: 0 } }));
  const timeoutMs = ctx.settings.readTimeout * 1000;
  let checks: NodeJS.Timeout | undefined;
  let bytesRead: number | undefined;

  /** A client that has stopped sending must not keep memory that others are waiting for. */
  function cutIfStuck() {
    const isStuck = !request.complete && request.socket.bytesRead === bytesRead;
    bytesRead = request.socket.bytesRead;
    if (isStuck && shares.some(({ memory }) => memory.isWaitedFor)) request.destroy();
  }

  ended.addEventListener("abort", () => {
    clearInterval(checks);
    for (const { memory, holding } of shares) if (holding.size > 0) memory.giveBack(holding);
  });

  return {
    async resize(bytes: number): Promise<void> {
      const size = bytes > LIMITS.smallBodyBytes ? bytes : 0;
      for (const { memory, holding } of shares) {
        if (size > holding.size) await memory.take(holding, size - holding.size, timeoutMs, ended);
        else if (size < holding.size) memory.giveBack(holding, holding.size - size);
      }
      if (size > 0 && !ended.aborted) checks ??= setInterval(cutIfStuck, timeoutMs / 4);
    },
  };
}
