import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { build, stop } from "esbuild";
import { checkLocales, localeFiles } from "./locales.mjs";

/**
 * Keeps one file to a module, as tsc would, so that paths relative to `import.meta.url` hold.
 * @type {import("esbuild").Plugin}
 */
const keepImports = {
  name: "keep-imports",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "entry-point" ? null : { path: path.replace(/\.ts$/, ".js"), external: true },
    );
  },
};

/** The files that run in Node. The demo's page is bundled apart. */
export const sources = () =>
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((name) => join("src", name))
    .filter((path) => /(?<!\.d)\.ts$/.test(path) && !path.startsWith(join("src/demo/page/")));

/** @satisfies {import("esbuild").BuildOptions} */
export const OPTIONS = {
  outbase: "src",
  bundle: true,
  plugins: [keepImports],
  platform: "node",
  format: "esm",
  target: "node20",
};

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
const holds = (path, bytes) => existsSync(path) && readFileSync(path).equals(bytes);

/**
 * A checkout that is up to date may be read-only, or in use by a running bot.
 * @param {string} path
 * @param {Buffer} bytes
 */
function writeIfChanged(path, bytes) {
  if (holds(path, bytes)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes, { mode: bytes.indexOf("#!") === 0 ? 0o777 : 0o666 });
}

/**
 * The two faces that are drawn, of the 22 in their package, and their widths.
 * @param {string} dist
 */
function copyFonts(dist) {
  for (const file of [
    "ttf/DejaVuSansCondensed.ttf",
    "ttf/DejaVuSansCondensed-Bold.ttf",
    "LICENSE",
  ]) {
    const source = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/${file}`);
    writeIfChanged(join(dist, "fonts", basename(file)), readFileSync(source));
  }
  writeIfChanged(join(dist, "fonts/widths.json"), readFileSync("src/fonts/widths.json"));
}

/**
 * Throws, with each fault's file and line, rather than copy a language that is broken.
 * @param {string} dist
 */
function copyLocales(dist) {
  const copies = join(dist, "locales");
  mkdirSync(copies, { recursive: true });
  const files = localeFiles("locales");
  /** @param {string} file */
  const bytesOf = (file) => readFileSync(join("locales", file));
  const changed = files.filter((file) => !holds(join(copies, file), bytesOf(file)));
  // A start on which nothing has changed is spared the check.
  const faults = changed.length > 0 ? checkLocales("locales").faults : [];
  if (faults.length > 0) throw new Error(`A language needs mending:\n${faults.join("\n")}`);
  for (const file of changed) writeFileSync(join(copies, file), bytesOf(file));
  for (const file of readdirSync(copies)) if (!files.includes(file)) rmSync(join(copies, file));
}

/**
 * What the compiled code reads beside itself.
 * @param {string} dist
 */
export function copyAssets(dist) {
  copyLocales(dist);
  copyFonts(dist);
}

/** @param {string} source */
async function compileFile(source) {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [source],
    outdir: "dist",
    write: false,
  });
  for (const { path, text } of outputFiles) writeIfChanged(path, Buffer.from(text));
}

/** Brings the JavaScript in dist/ up to date. It uses esbuild, as tsc outgrows a small host. */
export async function compile() {
  copyAssets("dist");
  // In turn, since all at once takes several times the memory.
  for (const source of sources()) await compileFile(source);
  await stop();
}

/**
 * Replaces the entry point of `rochambeau/discord` with a bundle. Loading its hundreds of modules one
 * by one would cost a host twice the time and a third more memory. Chunks keep late imports late.
 * @param {string} dist
 */
export async function bundleAttach(dist) {
  await build({
    ...OPTIONS,
    plugins: [],
    packages: "external",
    splitting: true,
    entryPoints: ["src/attach/index.ts"],
    outdir: dist,
    chunkNames: "attach/chunk-[hash]",
  });
}
