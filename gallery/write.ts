import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { launchBrowser } from "../scripts/browser.ts";
import type { Shot } from "./shot.ts";

/** Room for four phones. */
const SHEET = { width: 1520, height: 900 };

/** Writes a page that opens from the disk, and returns its address. */
export async function writePage(shots: readonly Shot[], folder: string): Promise<string> {
  await build({
    absWorkingDir: fileURLToPath(new URL("page", import.meta.url)),
    entryPoints: ["index.html", "main.ts", "page.css", "../../src/demo/page/icon.svg"],
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    banner: { js: `const SHOTS = ${JSON.stringify(shots)};` },
    outdir: folder,
    bundle: true,
    target: "es2022",
  });
  return pathToFileURL(join(folder, "index.html")).href;
}

/** Photographs the page, a few screens to a PNG. Returns the files' names. */
export async function writeSheets(
  url: string,
  folder: string,
  languages: readonly string[],
  themes: readonly string[],
): Promise<string[]> {
  const names: string[] = [];
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: SHEET });
    for (const language of languages) {
      for (const theme of themes) {
        await page.goto(`${url}?${new URLSearchParams({ language, theme })}`);
        for (const sheet of await page.locator(".sheet").all()) {
          const name = `${language}-${theme}-${await sheet.getAttribute("data-name")}.png`;
          await sheet.screenshot({ path: join(folder, name) });
          names.push(name);
        }
      }
    }
  } finally {
    await browser.close();
  }
  return names;
}
