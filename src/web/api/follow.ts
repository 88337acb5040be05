/** Keeps every read up to date with changes that are made elsewhere, through one subscription for the whole page. */
import { useEffect, useEffectEvent, useRef } from "react";
import { ChangesDocument, type ChangesSubscription } from "../generated/graphql.ts";
import { client } from "./client.ts";

type Changes = ChangesSubscription["changes"];

/** A read rests for this many times as long as it took, so that a slow one cannot keep the server busy. */
const REST_FACTOR = 3;
const LOOK_AGAIN_MS = 500;

const followers = new Set<(changes: Changes) => void>();
let isSubscribed = false;
let pauseCount = 0;
let editedDialog: Element | null = null;

document.addEventListener(
  "input",
  ({ target }) => {
    if (target instanceof Element) editedDialog = target.closest("[role=dialog]") ?? editedDialog;
  },
  { capture: true },
);

/** A reread can remove the row that owns an open dialog, and with it what was typed there, so it waits for the dialog. */
const mustWait = () => pauseCount > 0 || document.hidden || Boolean(editedDialog?.isConnected);

function subscribe(): void {
  if (isSubscribed) return;
  isSubscribed = true;
  client.subscription(ChangesDocument, {}).subscribe(({ data, error }) => {
    // An error ends the subscription, and the next answer to a read starts another.
    if (error) isSubscribed = false;
    if (data) for (const follower of followers) follower(data.changes);
  });
}

interface Read {
  variables: unknown;
  data: unknown;
  isBusy: boolean;
}

/** Calls `reread` after any edit, and after new results of anything whose id the read asked for or was given. */
export function useFollowing({ variables, data, isBusy }: Read, reread: () => void): void {
  const restsUntil = useRef(0);
  /** Set while the read is out of date. */
  const timer = useRef<ReturnType<typeof setInterval>>(undefined);
  useEffect(() => {
    const startedAt = performance.now();
    return () => {
      if (isBusy) restsUntil.current = performance.now() + REST_FACTOR * (performance.now() - startedAt);
    };
  }, [isBusy]);

  const catchUp = useEffectEvent(() => {
    if (isBusy || mustWait() || performance.now() < restsUntil.current) return;
    clearInterval(timer.current);
    timer.current = undefined;
    reread();
  });
  const hear = useEffectEvent(({ isEdit, ids }: Changes) => {
    if (timer.current !== undefined) return;
    const known = isEdit ? "" : JSON.stringify([variables, data]);
    if (!isEdit && !ids.some((id) => known.includes(`"${id}"`))) return;
    timer.current = setInterval(() => catchUp(), LOOK_AGAIN_MS);
    catchUp();
  });
  useEffect(() => {
    const follower = (changes: Changes) => hear(changes);
    followers.add(follower);
    return () => {
      followers.delete(follower);
      clearInterval(timer.current);
      timer.current = undefined;
    };
  }, []);
  // Subscribing needs a signed-in user, so it waits for the first read that succeeds.
  useEffect(() => {
    if (data) subscribe();
  }, [data]);
}

/** While `isPaused`, no read on the page follows changes. They catch up afterwards. */
export function usePauseInFollowing(isPaused: boolean): void {
  useEffect(() => {
    pauseCount += Number(isPaused);
    return () => void (pauseCount -= Number(isPaused));
  }, [isPaused]);
}
