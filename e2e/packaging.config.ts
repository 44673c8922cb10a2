import { defineConfig } from "vitest/config";

// Apart from `npm test`, because it installs the package's dependencies from the registry.
export default defineConfig({
  test: { include: ["e2e/packaging.check.ts"], testTimeout: 180_000, hookTimeout: 600_000 },
});
