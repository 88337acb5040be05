/** What a delete did, in public ids, for a client that keeps a cache. */
export interface Deleted {
  id: string;
  /** The studies and experiments that went with it. */
  cascadedIds?: string[];
  /** What held it, and remains. */
  parentId?: string | null;
}
