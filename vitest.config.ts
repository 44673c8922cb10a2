import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/test/**/*.test.ts", "e2e/**/*.test.ts"],
    // Generous, because speed is the benchmarks' business and many tests start real processes.
    testTimeout: 90_000,
    hookTimeout: 180_000,
    // A test of a whole system spends much of its time waiting, so there are more workers than cores.
    maxWorkers: Math.min(8, availableParallelism() + 2),
    // Loading the libraries anew for every file was most of what a small file cost.
    isolate: false,
    setupFiles: "e2e/between-files.ts",
    globalSetup: "e2e/obtain-stores.ts",
  },
});
