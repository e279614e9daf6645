import { defineConfig } from "vitest/config";

const shared = { testTimeout: 30_000, hookTimeout: 30_000 };

export default defineConfig({
  test: {
    // One to a core: the default leaves one free, which on two cores doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          // No test mocks a module, and loading the bot again for each file took a quarter of the time.
          isolate: false,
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
