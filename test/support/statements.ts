/** How many connections the server takes from its pool during `work`: one for each statement or transaction. */
export async function countStatements(assay, work) {
  let count = 0;
  const onAcquire = () => count++;
  assay.ctx.db.pool.on("acquire", onAcquire);
  try {
    await work();
  } finally {
    assay.ctx.db.pool.off("acquire", onAcquire);
  }
  return count;
}
