import type { Build } from "./build.ts";

export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly reference: string;
  /** Absent from a row that is only for information. */
  readonly target?: { readonly text: string; readonly met: boolean };
}

export type Measure = (build: Build) => Promise<Row[]>;

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) throw new RangeError("Nothing was measured.");
  return (low + high) / 2;
}

/** Milliseconds. */
export async function timed(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** Takes one sample of each trial in turn, so that a slow spell falls on all of them alike. */
export async function interleave<Name extends string, Sample>(
  { warmUps, repeats }: { warmUps: number; repeats: number },
  trials: Record<Name, (turn: number) => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(trials) as Name[];
  const samples = {} as Record<Name, Sample[]>;
  for (const name of names) samples[name] = [];
  for (let turn = 0; turn < warmUps + repeats; turn += 1) {
    for (const name of turn % 2 === 0 ? names : names.toReversed()) {
      const sample = await trials[name](turn);
      if (turn >= warmUps) samples[name].push(sample);
    }
  }
  return samples;
}

export function figure(value: number, digits = 0): string {
  return value.toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A row for a time that must stay within `limit` times its baseline's. */
export function slowdownRow(
  measure: string,
  samples: readonly number[],
  baseline: { readonly name: string; readonly samples: readonly number[] },
  limit: number,
): Row {
  const [ms, baseMs] = [median(samples), median(baseline.samples)];
  return {
    measure,
    result: `${figure(ms, 2)} ms (${figure(ms / baseMs, 2)}×)`,
    reference: `${baseline.name} ${figure(baseMs, 2)} ms`,
    target: { text: `within ${limit}×`, met: ms / baseMs <= limit },
  };
}

export function markdownTable(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, result, reference, target }) => {
    const verdict = target ? [target.text, target.met ? "met" : "**missed**"] : ["", ""];
    return `| ${[measure, result, reference, ...verdict].join(" | ")} |`;
  });
  return [
    "| Measure | Rochambeau | Reference | Target | Verdict |",
    "|---|---|---|---|---|",
    ...lines,
  ].join("\n");
}
