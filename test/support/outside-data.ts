import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The text of a data set that is not ours to ship. A test that gets null must show as skipped. */
export function outsideData(name) {
  const folder = process.env.ROCHAMBEAU_DATA;
  const path = folder && join(folder, name);
  return path && existsSync(path) ? readFileSync(path, "utf8") : null;
}
