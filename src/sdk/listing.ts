/** What `list` takes and gives. */

/** Each list, and its type in the schema. */
export const LIST_TYPES = {
  studies: "Study",
  datasets: "Dataset",
  prompts: "Prompt",
  models: "Model",
  experiments: "Experiment",
} as const;

export const LIST_SORTS = ["newest", "oldest", "name"] as const;

export type ListKind = keyof typeof LIST_TYPES;

export interface ListOptions {
  /** Only those whose name has this text, in any case. */
  search?: string;
  /** Newest first by default. */
  sort?: (typeof LIST_SORTS)[number];
  /** 50 by default. */
  limit?: number;
}

export interface Listed {
  id: string;
  name: string;
  createdAt: string;
  /** For a dataset, a prompt or a model, its current version's. */
  status: string;
  project: string;
}

export interface Listing {
  /** All that match, whatever the limit. */
  totalCount: number;
  items: Listed[];
}
