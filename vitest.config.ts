import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/test/**/*.test.ts", "e2e/**/*.test.ts"],
    // Generous, because speed is the benchmarks' business and many tests start real processes.
    testTimeout: 90_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    globalSetup: "e2e/obtain-stores.ts",
  },
});
