import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";

/** What a process can see of where it runs. */
export interface Surroundings {
  /** The text of /proc/self/mountinfo. */
  readonly mountinfo: string;
  /** The marker files that exist, and the marker variables that are set. */
  readonly markers: readonly string[];
}

// Of containers that are replaced at each upgrade. LXC's and WSL's are not, and have none of these.
const MARKER_FILES = ["/.dockerenv", "/run/.containerenv"];
const MARKER_VARIABLES = ["KUBERNETES_SERVICE_HOST", "FLY_MACHINE_ID", "DYNO", "K_SERVICE"];

/** The mount that holds a path. Its line is described in proc(5). */
function mountOf(path: string, mountinfo: string) {
  const unescaped = (field: string) =>
    field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  const mounts = mountinfo.split("\n").flatMap((line) => {
    const [, source, point, type] = /^\d+ \d+ \S+ (\S+) (\S+) .*? - (\S+)/.exec(line) ?? [];
    return source && point && type ? [{ source, point: unescaped(point), type }] : [];
  });
  // The sort is stable, so of two at one place the later wins, as it hides the earlier.
  return mounts
    .filter(({ point }) => point === "/" || `${path}/`.startsWith(`${point}/`))
    .sort((one, other) => one.point.length - other.point.length)
    .at(-1);
}

/** Null unless the file, given by its real path, will go with the container that it is in. */
export function volumeWarning(file: string, { mountinfo, markers }: Surroundings): string | null {
  const mount = markers.length > 0 && mountOf(file, mountinfo);
  if (!mount) return null;
  const warn = (place: string) =>
    `${file} is ${place}, so it will be lost when this container is replaced. ` +
    `Mount a named or persistent volume at ${dirname(file)}.`;
  if (mount.point === "/") return warn("on no volume");
  if (/^(tmpfs|ramfs)$/.test(mount.type)) return warn("kept in memory");
  if (mount.source.includes("kubernetes.io~empty-dir")) return warn("on an emptyDir");
  if (/\/volumes\/[0-9a-f]{64}\/_data$/.test(mount.source)) return warn("on a volume with no name");
  return null;
}

/** Follows the links in as much of the path as exists. */
function realPath(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPath(dirname(path)), basename(path)),
  );
}

/** `volumeWarning` for this process. The file need not exist. */
export async function volumeWarningHere(
  path: string,
  env: NodeJS.ProcessEnv,
): Promise<string | null> {
  return volumeWarning(await realPath(resolve(path)), {
    // Only Linux has it.
    mountinfo: await readFile("/proc/self/mountinfo", "utf8").catch(() => ""),
    markers: [
      ...MARKER_FILES.filter((file) => existsSync(file)),
      ...MARKER_VARIABLES.filter((name) => env[name]),
    ],
  });
}
