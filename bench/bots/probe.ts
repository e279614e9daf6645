// Loaded ahead of each bot, so that the benchmark can ask what the process has used.
import type { HeapProfiler, Session } from "node:inspector/promises";
import { setTimeout as sleep } from "node:timers/promises";

export interface Usage {
  /** User and system time, on all threads. */
  readonly cpuMs: number;
  /** The time for which the main thread was not waiting. */
  readonly busyMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
}

let inspector: Session | undefined;

const ANSWERS = {
  async usage(): Promise<Usage> {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    return {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      busyMs: performance.eventLoopUtilization().active,
      residentMb: process.memoryUsage.rss() / 1e6,
      peakMb: (maxRSS * 1024) / 1e6,
    };
  },

  /** Answers once the event loop has had nothing to do for a moment. */
  async idle(): Promise<object> {
    const { idle } = performance.eventLoopUtilization();
    while (performance.eventLoopUtilization().idle - idle < 0.5) await sleep(1);
    return {};
  },

  async sampleHeap(): Promise<object> {
    inspector = new (await import("node:inspector/promises")).Session();
    inspector.connect();
    const garbage = {
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    };
    await inspector.post("HeapProfiler.startSampling", { samplingInterval: 16_384, ...garbage });
    return {};
  },

  /** All that has been allocated since `sampleHeap`, by call stack. */
  async heapSamples(): Promise<HeapProfiler.SamplingHeapProfile> {
    if (!inspector) throw new Error("The heap is not being sampled.");
    return (await inspector.post("HeapProfiler.stopSampling")).profile;
  },
};

export type Probe = typeof ANSWERS;

process.on("message", async (question: keyof Probe) => process.send?.(await ANSWERS[question]()));

// Unlike a signal, this lets Node write its CPU profile, and no bot outlives the benchmark.
process.on("disconnect", () => process.exit());
