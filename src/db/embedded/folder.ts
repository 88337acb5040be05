import { existsSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

/** The folder appears whole or not at all, whoever is killed half-way or builds it at the same moment. */
export async function createFolderOnce(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(path)) return;
  const draft = await mkdtemp(join(dirname(path), ".draft-"));
  try {
    await fill(draft);
    await rename(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
