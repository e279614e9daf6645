import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

const read = (name) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), "utf8"));

test("every package that must be installed admits every Node that we do", () => {
  const ours = read("package.json").engines.node;
  const stricter = Object.entries(read("package-lock.json").packages)
    .filter(([, { optional, engines }]) => !optional && !subset(ours, engines?.node ?? "*"))
    .map(([folder, { engines }]) => `${folder} needs ${engines.node}`);
  expect(stricter).toEqual([]);
});

test("the build's workspace is declared as Yarn 1 demands", () => {
  expect(read("package.json").private).toBe(true);
  expect(read("scripts/package.json")).toHaveProperty("version");
});
