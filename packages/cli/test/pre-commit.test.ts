import { readFileSync } from "node:fs";
import { LOCKFILE_PATH } from "@cupel/lockfiles/files";
import { expect, test } from "vitest";
import { parse } from "yaml";

test("the pre-commit hook takes the files that a search would", () => {
  const [hook] = parse(readFileSync(new URL("../../../.pre-commit-hooks.yaml", import.meta.url), "utf8"));
  expect(hook.files).toBe(LOCKFILE_PATH.source);
});
