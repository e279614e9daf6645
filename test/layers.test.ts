import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const PURE = ["game"];

const root = fileURLToPath(new URL("../src", import.meta.url));
const layerOf = (path) => relative(root, path).split(sep)[0];
const files = readdirSync(root, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(root, name))
  .map((path) => ({ path, layer: layerOf(path), code: readFileSync(path, "utf8") }));

function mayImport(from, to) {
  if (from === to || from === "cli") return true;
  return to !== "cli" && from !== "game" && from !== "fake-discord";
}

test("imports point one way", () => {
  const imports = files.flatMap(({ path, layer, code }) =>
    [...code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) => ({
      path,
      from: layer,
      to: layerOf(join(dirname(path), target)),
    })),
  );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => !mayImport(from, to))).toEqual([]);
});

test("only the CLI reads the environment, and the rules have no clock or dice of their own", () => {
  const offenders = files.filter(
    ({ layer, code }) =>
      (layer !== "cli" && code.includes("process.env")) ||
      (PURE.includes(layer) && /Date\.now|new Date|Math\.random|randomBytes/.test(code)),
  );
  expect(offenders.map(({ path }) => path)).toEqual([]);
});
