import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Whether the development packages are here: a production install leaves them out. */
export const hasDevPackages = () => existsSync("node_modules/typescript");

/**
 * Whether every package is installed, at the version in the lockfile.
 * @param {{ dev: boolean }} wanted
 */
export function packagesAreCurrent(wanted) {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, locked]) => {
    const optional = locked.optional || locked.devOptional;
    if (!folder || locked.link || optional || (locked.dev && !wanted.dev)) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked.version;
  });
}
