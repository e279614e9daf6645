import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const prose = (page) => read(page).replace(/```.*?```/gs, "");
const pages = ["", "docs/"].flatMap((folder) =>
  readdirSync(new URL(folder, root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => folder + name),
);

const linksOn = (page) =>
  [...prose(page).matchAll(/\]\(([^)]+)\)/g)]
    .map(([, target]) => new URL(target, new URL(page, root)))
    .filter(({ protocol }) => protocol === "file:");

/** As GitHub makes them from headings. */
const anchorsOn = (page) =>
  [...prose(page).matchAll(/^#+ (.+)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );

test.each(pages)("every relative link and anchor in %s leads somewhere", (page) => {
  const broken = linksOn(page).filter(
    (link) => !existsSync(link) || (link.hash && !anchorsOn(link).includes(link.hash)),
  );
  expect(broken.map(String)).toEqual([]);
});

test("the README leads to every page", () => {
  const linked = linksOn("README.md").map(({ href }) => href.slice(root.href.length));
  expect(pages.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});

test("the reference names every command, option and setting", () => {
  const namesIn = ({ name, options = [] }) => [name, ...options.flatMap(namesIn)];
  const commands = JSON.parse(read("commands.json")).flatMap(namesIn);
  const settings = read(".env.example").match(/^\w+(?==)/gm);
  const lacking = (page, names) =>
    names.filter((name) => !new RegExp(`[\`/[* ]${name}[\`\\]*: ]`).test(read(page)));
  expect(lacking("docs/commands.md", commands)).toEqual([]);
  expect(lacking("docs/deployment.md", settings)).toEqual([]);
});
