import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { obtainProgram } from "../src/index.ts";

test("a missing server is installed only when that is allowed, and the failure says what to run", async () => {
  const dir = mkdtempSync(join(tmpdir(), "cupel-obtain-"));
  const asked = join(dir, "asked");
  writeFileSync(join(dir, "micromamba"), `#!/bin/sh\n: > "${asked}"\nexit 1\n`, { mode: 0o755 });
  vi.stubEnv("PATH", dir).stubEnv("CUPEL_CACHE_DIR", dir);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(dir, { recursive: true });
  });
  const said = [];
  const obtain = (install) =>
    obtainProgram({ kind: "postgres", major: 99 }, { install, say: (line) => said.push(line) });

  await expect(obtain(false)).rejects.toThrow("Run `cupel up`");
  expect([existsSync(asked), said]).toEqual([false, []]);
  await expect(obtain(true)).rejects.toThrow("set DATABASE_URL");
  expect([existsSync(asked), said[0]]).toEqual([true, expect.stringContaining("getting it with micromamba")]);
});
