/** Where each thing has its page. */
export const paths = {
  study: (id: string, tab = "") => `/studies/${id}${tab && `/${tab}`}`,
  dataset: (id: string, tab = "examples") => `/datasets/${id}/${tab}`,
  prompt: (id: string) => `/prompts/${id}`,
  model: (id: string) => `/models/${id}`,
  experiment: (id: string) => `/experiments/${id}`,
  review: (id: string, page = "") => `/reviews/${id}${page && `/${page}`}`,
  lineage: (id: string) => `/lineage/${id}`,
  comparison: (datasetId: string, experimentIds: string[]) =>
    `/datasets/${datasetId}/compare?${experimentIds.map((id) => `experimentId=${id}`).join("&")}`,
};

/** The breadcrumbs of a page about a dataset's experiments. */
export function experimentParents(dataset: { id: string; name: string }) {
  return [
    { label: "Datasets", href: "/datasets" },
    { label: dataset.name, href: paths.dataset(dataset.id, "experiments") },
  ];
}
