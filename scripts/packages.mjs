import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Whether the development packages are here: a production install leaves them out. */
export const hasDevPackages = () => existsSync("node_modules/typescript");

function libcHere() {
  const { header } = /** @type {{ header: object }} */ (process.report.getReport());
  return "glibcVersionRuntime" in header ? "glibc" : "musl";
}

/**
 * Whether an optional package holds this machine's binaries, which a folder installed elsewhere lacks.
 * @param {{ os?: string[], cpu?: string[], libc?: string[] }} locked
 */
const isForThisMachine = ({ os, cpu, libc }) =>
  os?.includes(process.platform) &&
  cpu?.includes(process.arch) &&
  (!libc || libc.includes(libcHere()));

/**
 * Whether every package that this machine needs is installed, at the version in the lockfile.
 * @param {{ dev: boolean }} wanted
 */
export function packagesAreCurrent(wanted) {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, locked]) => {
    if (!folder || locked.link || (locked.dev && !wanted.dev)) return true;
    if ((locked.optional || locked.devOptional) && !isForThisMachine(locked)) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked.version;
  });
}
