import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Bundles the page in memory. Only a checkout can: what it imports are development dependencies. */
export async function bundlePage() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
    entryPoints: ["index.html", "icon.svg", "main.ts", "styles/page.css"].map(
      (name) => `src/demo/page/${name}`,
    ),
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "page",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
  });
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    sources: Object.keys(metafile.inputs),
  };
}
