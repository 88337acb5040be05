/** The `complexity` of a field that reads whole experiments, or a whole dataset. */
export const SCAN_COST = { field: 1000, multiplier: 1 };
