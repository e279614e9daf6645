import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { LongFirst } from "./test/support/sequencer.ts";

const shared = { testTimeout: 30_000, hookTimeout: 30_000 };

export default defineConfig({
  test: {
    // One more than the cores, since at most times one is waiting for a socket or a timeout.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongFirst },
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          // No test mocks a module, and loading the bot again for each file took a quarter of the time.
          isolate: false,
          // Nearly all that a test allocates dies young.
          execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
          globalSetup: "test/support/compile-cli.ts",
          restoreMocks: true,
          include: ["test/**/*.test.ts"],
          exclude: ["test/package/**"],
        },
      },
      // Apart, because it installs the package twice and so needs the network.
      { test: { ...shared, name: "package", include: ["test/package/*.test.ts"] } },
    ],
  },
});
