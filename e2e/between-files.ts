import { register } from "prom-client";
import { afterAll, vi } from "vitest";

// Test files share a process for the sake of the loaded libraries. Each gets our own modules anew, and no stubs.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
  register.clear();
});
