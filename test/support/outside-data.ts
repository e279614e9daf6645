import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder =
  process.env.ROCHAMBEAU_DATA ?? fileURLToPath(new URL("../../../shared/data", import.meta.url));

/** The text of a data set that is not ours to ship, or null, with a notice, where it is absent. */
export function outsideData(name) {
  const path = join(folder, name);
  if (existsSync(path)) return readFileSync(path, "utf8");
  console.warn(`Skipping what needs ${name}: set ROCHAMBEAU_DATA to the folder that holds it.`);
  return null;
}
