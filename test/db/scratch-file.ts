import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a new folder that goes when the test ends. */
export function scratchFile(name = "club.sqlite") {
  const folder = mkdtempSync(join(tmpdir(), "rochambeau-"));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true });
    } catch {
      // libsql keeps a file open until it is collected, and Windows will not delete an open file.
    }
  });
  return join(folder, name);
}
