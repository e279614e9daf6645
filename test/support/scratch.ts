import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Where a flush costs nothing, on a system that has such a place. It may be small, and run no program. */
export const IN_MEMORY = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "rochambeau-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
