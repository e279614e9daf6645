import { readdirSync, readFileSync } from "node:fs";

export type PageFiles = ReadonlyMap<string, Uint8Array>;

/** A checkout bundles the page at each start, so it is never stale. A package ships it built. */
export async function pageFiles(): Promise<PageFiles> {
  if (import.meta.url.endsWith(".ts")) {
    const { bundlePage } = await import("./bundle.ts");
    return (await bundlePage()).files;
  }
  const folder = new URL("../page/", import.meta.url);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
}
