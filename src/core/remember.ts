/** One bounded cache in each process, for what is costly to read and cannot change under its key. */
import { LRUCache } from "lru-cache";
import { getOrCreate } from "../base/maps.ts";
import { sharedDb, type Db } from "../db/connection.ts";

const CACHE_BYTES = 96 * 1024 * 1024;

// A transaction is a Db of its own, so what it saw and then rolled back is never served to others.
const caches = new WeakMap<Db, LRUCache<string, Promise<unknown>>>();

/** `key` names all that decides the value, and `size` is in bytes. */
export function remember<Value>(db: Db, key: string, size: number, read: () => Promise<Value>) {
  const cache = getOrCreate(caches, sharedDb(db), () => new LRUCache({ maxSize: CACHE_BYTES, max: 10_000 }));
  const known = cache.get(key);
  if (known) return known as Promise<Value>;
  const reading = read();
  cache.set(key, reading, { size });
  reading.catch(() => cache.delete(key));
  return reading;
}
