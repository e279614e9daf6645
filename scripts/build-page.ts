import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundlePage } from "../src/demo/server/bundle.ts";

const { files, sources } = await bundlePage();
const folder = new URL("../dist/demo/page/", import.meta.url);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of files) writeFileSync(new URL(name, folder), bytes);

// The bundle carries other people's code, so it carries their licences.
const packages = new Set(
  sources.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+\//.exec(path) ?? []),
);
const notices = [...packages].map((path) => {
  const home = new URL(`../${path}`, import.meta.url);
  const read = (name: string) => readFileSync(new URL(name, home), "utf8");
  const { name, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(home).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} (${license})`, ...texts.map(read)].join("\n\n");
});
writeFileSync(new URL("licences.txt", folder), notices.join("\n\n\n"));
