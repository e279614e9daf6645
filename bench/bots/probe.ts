// Loaded ahead of each bot, so that the benchmark can ask what the process has used.

export interface Usage {
  /** User and system time, on all threads. */
  readonly cpuMs: number;
  /** The time for which the main thread was not waiting. */
  readonly busyMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
}

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    busyMs: performance.eventLoopUtilization().active,
    residentMb: process.memoryUsage.rss() / 1e6,
    peakMb: (maxRSS * 1024) / 1e6,
  } satisfies Usage);
});

// Unlike a signal, this lets Node write its CPU profile, and no bot outlives the benchmark.
process.on("disconnect", () => process.exit());
