import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atExit } from "../../cli/signals";

/** A new temporary folder, which is the caller's to remove. */
export function newFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "predict-the-winner-")));
}

/** Runs `work` with a temporary folder that is removed afterwards, or if we are interrupted. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  // A process that was just killed may still be writing there.
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const folder = newFolder();
  const cancel = atExit(remove);
  try {
    return await work(folder);
  } finally {
    cancel();
    remove();
  }
}
