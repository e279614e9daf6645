// Loaded ahead of each bot, so that the benchmark can ask what the process has used.

export interface Usage {
  /** User and system time, on all threads. */
  readonly cpuMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
}

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    residentMb: process.memoryUsage.rss() / 1e6,
    peakMb: (maxRSS * 1024) / 1e6,
  } satisfies Usage);
});

// Unlike a signal, this lets Node write its CPU profile, and no bot outlives the benchmark.
process.on("disconnect", () => process.exit());
