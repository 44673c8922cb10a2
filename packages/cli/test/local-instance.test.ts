import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "@cupel/testing/until";
import { expect, onTestFinished, test } from "vitest";
import { useLocalInstance } from "../src/connection/local-instance.ts";
import { recordInstance } from "../src/instance.ts";

test.each([true, false])("a command holds a lease while an instance starts (temporary: %s)", async (temporary) => {
  const dir = mkdtempSync(join(tmpdir(), "cupel-lease-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const leases = () => readdirSync(dir, { recursive: true }).filter((path) => path.includes(`using/${process.pid}-`));

  recordInstance(dir, { temporary });
  const joining = useLocalInstance(dir);
  await until(() => leases().length === 1, "the lease");
  recordInstance(dir, { temporary, url: "http://127.0.0.1:1" });
  const instance = await joining;
  expect(instance.url).toBe("http://127.0.0.1:1");
  await instance.release();
  expect(leases()).toEqual([]);
});
