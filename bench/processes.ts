import { readdirSync, readFileSync } from "node:fs";

export interface Process {
  readonly id: number;
  readonly parent: number;
  readonly residentMb: number;
  readonly peakMb: number;
  /** Resident, apart from files such as Node's own, which processes share. */
  readonly ownMb: number;
}

function inspect(id: string): Process[] {
  try {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    const field = (name: string) =>
      Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1]);
    const megabytes = (name: string) => (field(name) * 1024) / 1e6;
    const sizes = {
      residentMb: megabytes("VmRSS"),
      peakMb: megabytes("VmHWM"),
      ownMb: megabytes("RssAnon"),
    };
    return [{ id: Number(id), parent: field("PPid"), ...sizes }];
  } catch {
    // It has exited since it was listed.
    return [];
  }
}

/** A process and all that it has started, parents first. Linux only. */
export function processTree(root: number): Process[] {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(inspect);
  const under = (top: Process): Process[] => [
    top,
    ...all.filter(({ parent }) => parent === top.id).flatMap(under),
  ];
  return all.filter(({ id }) => id === root).flatMap(under);
}
