import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../src/", import.meta.url));
const read = (path) => readFileSync(root + path, "utf8");
const everything = readdirSync(root, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
const files = everything.filter((path) => path.endsWith(".ts"));

const FEATURES = read("core/features.ts")
  .split("satisfies Record")[0]
  .match(/(?<=^ {4})\w+(?=(: \w+\([\w, ]+\))?,$)/gm)
  .map((name) => `features/${name}`);
/** Each may import those before it. */
const LAYERS = ["game", "runtime", "db", "i18n", "discord", ...FEATURES];
const HOSTS = ["cli", "attach"];
const OTHERS = {
  "index.ts": ["game"],
  terminal: ["game", "i18n"],
  "fake-discord": [],
  demo: ["fake-discord"],
};

const layerOf = (path) => path.match(/^(features\/)?[^/]+/)[0];

/** Types count too. */
const importsOf = (path) =>
  [...read(path).matchAll(/(?:from |import\(|import )"(\.[^"]+\.(?:ts|mjs))"/g)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );
const imports = files.flatMap((from) => importsOf(from).map((to) => ({ from, to })));

function mayImport(path, target) {
  const [from, to] = [layerOf(path), layerOf(target)];
  if (from === to) return true;
  if (to.startsWith("features/") && !from.startsWith("features/"))
    return path === "core/features.ts";
  if (HOSTS.includes(from)) return !HOSTS.includes(to);
  if (from === "core") return LAYERS.includes(to);
  return (OTHERS[from] ?? LAYERS.slice(0, Math.max(LAYERS.indexOf(from), 0))).includes(to);
}

test("imports point one way", () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(({ from, to }) => !mayImport(from, to))).toEqual([]);
});

test.each(["src", "bench", "gallery", "scripts"])(
  "no file in %s imports itself, however far round",
  (folder) => {
    const cleared = new Set();
    const visit = (path, trail) => {
      expect(trail, `${[...trail, path].join(" > ")} is a cycle`).not.toContain(path);
      if (cleared.has(path)) return;
      for (const target of importsOf(path)) visit(target, [...trail, path]);
      cleared.add(path);
    };
    for (const name of readdirSync(`${root}../${folder}`, { recursive: true })) {
      if (/\.(ts|mjs)$/.test(name)) visit(posix.join("..", folder, name.replaceAll("\\", "/")), []);
    }
    expect(cleared.size).toBeGreaterThan(5);
  },
);

test("each feature is named once in the wiring", () => {
  expect(FEATURES.toSorted()).toEqual(
    readdirSync(`${root}features`).map((name) => `features/${name}`),
  );
  expect(FEATURES.filter((name) => !existsSync(`${root}${name}/index.ts`))).toEqual([]);
});

test.each(["knockout", "arena", "habits", "group", "daily"])(
  "%s can be deleted from the wiring alone",
  (name) => {
    const inside = (path) => layerOf(path) === `features/${name}`;
    const users = imports.filter(({ from, to }) => inside(to) && !inside(from));
    expect(users.map(({ from }) => from)).toEqual(["core/features.ts"]);
  },
);

test("a match knows its terms, and not who set them", () => {
  const knowing = (path) =>
    /arena|pairing|knockout|tournament|bracket|league|\bcups?\b/i.test(read(path));
  const own = files.filter((path) => /^(features\/matches|game\/match)\//.test(path));
  // Old formats named them.
  expect(own.filter(knowing)).toEqual(["features/matches/upgrades.ts"]);
  const askers = files.filter((path) => /kind [!=]== "(arena|pairing)"/.test(read(path)));
  expect(askers).toEqual(["features/matches/upgrades.ts"]);
});

test("every duel begins through startDuel", () => {
  expect(files.filter((path) => read(path).includes("newDuel("))).toEqual([
    "features/matches/duel.ts",
  ]);
});

test("no folder holds over 20 files", () => {
  const folders = everything
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => posix.dirname(path));
  const crowded = (folder) => folders.filter((each) => each === folder).length > 20;
  expect([...new Set(folders)].filter(crowded)).toEqual([]);
});

test("only the hosts read the environment, and the rules have no clock or dice of their own", () => {
  // The exported class takes its dice as an argument, whose default is part of its interface.
  const pure = (path) => layerOf(path) === "game" && path !== "game/rock-paper-scissors.ts";
  const offenders = files.filter(
    (path) =>
      (!HOSTS.includes(layerOf(path)) && read(path).includes("process.env")) ||
      (pure(path) && /Date\.now|new Date\(\)|Math\.random|randomBytes/.test(read(path))),
  );
  expect(offenders).toEqual([]);
});
