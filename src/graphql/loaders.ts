import DataLoader from "dataloader";
import { AssayError } from "../base/errors.ts";
import { getOrCreate } from "../base/maps.ts";
import type { Context } from "../core/context.ts";

type BatchRead<Key, Value, Options> = (ctx: Context, keys: readonly Key[], options: Options) => Promise<Value[]>;
type OptionsOf<Options> = unknown extends Options ? [] : [options: Options];

export interface GraphQLContext extends Context {
  /** One key through a core read. Calls with the same read and equal options become one batch. */
  load<Key, Value, Options>(
    read: BatchRead<Key, Value, Options>,
    key: Key,
    ...options: OptionsOf<Options>
  ): Promise<Value>;
  /** `load` for a link that cannot dangle, unless its target was deleted a moment ago. */
  follow<Key, Value, Options>(
    read: BatchRead<Key, Value | null, Options>,
    key: Key,
    ...options: OptionsOf<Options>
  ): Promise<Value>;
  /** Drops all that was loaded, which a mutation has made stale. */
  forget(): void;
}

/** Lets `load` take a read of one key. It then runs once for each key, in the operation's reading context. */
export function eachOf<Key, Value, Options>(
  read: (ctx: Context, key: Key, options: Options) => Promise<Value>,
): BatchRead<Key, Value, Options> {
  return (ctx, keys, options) => Promise.all(keys.map((key) => read(ctx, key, options)));
}

/** One for each operation, and for each event of a subscription. `reading` is the context that `load` reads in. */
export function withLoaders(ctx: Context, reading = ctx): GraphQLContext {
  const loaders = new Map<unknown, Map<string, DataLoader<unknown, unknown>>>();

  function load<Key, Value, Options>(read: BatchRead<Key, Value, Options>, key: Key, options?: Options) {
    const byOptions = getOrCreate(loaders, read, () => new Map<string, DataLoader<unknown, unknown>>());
    const create = () => new DataLoader(async (keys) => read(reading, keys as Key[], options as Options));
    const loader = getOrCreate(byOptions, options === undefined ? "" : JSON.stringify(options), create);
    return loader.load(key) as Promise<Value>;
  }

  return {
    ...ctx,
    load,
    async follow<Key, Value, Options>(read: BatchRead<Key, Value | null, Options>, key: Key, options?: Options) {
      const value = await load(read, key, options);
      if (value === null) throw new AssayError("NOT_FOUND", "Part of this answer has just been deleted. Ask again.");
      return value;
    },
    forget: () => loaders.clear(),
  };
}
