// Attestations, the gate, exposure, the account, the reference and the status.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { signalTree } from "@cupel/embedded-stores";
import { expect, test } from "vitest";
import { folder } from "../cli/workspace.ts";
import { HONEST, inline } from "../samples.ts";
import { banner, entry, follow, heading, inspect, lockfile, press } from "./world.ts";

export function others(world) {
  test("an attestation is verified however it was pasted, until it is edited, and is found by a link", async () => {
    const { system, open } = world();
    const key = await system.key();
    const { attestation, target_hash } = (await system.post("/v1/scan", inline(HONEST), { key })).body;
    const page = await open("#/verify");
    for (const [token, tone, says] of [
      [`"${attestation.replace(/.{70}/g, "$&\n> ")}",`, "clear", "Genuine"],
      [`${attestation.slice(0, -8)}AAAAAAAA`, "critical", "Not valid"],
    ]) {
      await page.getByRole("textbox", { name: "Attestation" }).fill(token);
      expect(await page.locator(".banner").count()).toBe(0);
      await press(page, "Verify");
      expect(await banner(page, tone)).toContain(says);
    }
    await page.goto(`${system.url}/#/attestation/${encodeURIComponent(target_hash)}`);
    expect(await banner(page, "clear")).toContain("Genuine");
    await inspect(page, "attestation");
    await page.goto(`${system.url}/#/attestation/npm%3Autil-0%409.9.9`);
    expect(await banner(page, "unchecked")).toContain("No attestation");
  });

  test("the gate's page has lines to copy and its refusals, and exposure shows what came through it", async () => {
    const { system, open } = world();
    await system.spawn("gate");
    const key = await system.key();
    const { gate_url: gate } = (await system.get("/v1/health")).body;
    const download = (name) =>
      fetch(`${gate}/npm/${name}/-/${name}-1.0.0.tgz`, { headers: { authorization: `Bearer ${key}` } });
    const page = await open("#/exposure", { key });
    expect(await banner(page, "unchecked")).toContain("Nothing to go by");
    expect([(await download("env-helper")).status, (await download("util-29")).status]).toEqual([403, 200]);

    await follow(page, "Gate");
    await page.getByRole("link", { name: "See the report" }).waitFor();
    const text = await page.locator("main").innerText();
    expect(text).toContain(`npm config set registry=${gate}/npm/`);
    expect(text).not.toContain(key);
    await inspect(page, "gate");
    await follow(page, "See the report");
    expect(await banner(page, "critical")).toContain("env-helper@1.0.0");

    await follow(page, "Exposure");
    expect(await banner(page, "clear")).toContain("1 download");
    await world().list("npm:util-29@1.0.0");
    await page.reload();
    expect(await banner(page, "malicious")).toContain("Exposed");
    expect(await page.getByRole("region", { name: "Exposures" }).innerText()).toMatch(/util-29@1.0.0[\s\S]*the gate/);
    await inspect(page, "exposure");
  });

  test("a bundle is bought by card, and its key is shown once", async () => {
    const page = await world().open("#/account");
    await press(page, "Buy starter");
    expect(await banner(page, "clear")).toMatch(/cupel_[0-9a-f]{64}/);
    await page.locator("main").getByText("150 credits").waitFor();
    await inspect(page, "account");
    await page.reload();
    await page.locator("main").getByText("150 credits").waitFor();
    expect(await page.locator("main").innerText()).not.toMatch(/cupel_[0-9a-f]{64}/);
  });

  test("the rules and the API reference are shown under a strict policy, and its examples run", async () => {
    const { system, open } = world();
    const page = await open("#/rules");
    await heading(page, "secret-exfiltration");
    await inspect(page, "rules");
    await follow(page, "API");
    const cwd = folder({ "package-lock.json": lockfile([entry("util-1")]) });
    const env = { PATH: process.env.PATH, CUPEL_API_KEY: await system.key() };
    for (const [route, needs, field] of [
      ["POST /v1/scan/batch", "Needs a key", "results"],
      ["POST /v1/lockfile/diff", "No key", "upgraded"],
      ["POST /mcp", "Takes a key", "result"],
    ]) {
      const item = page.locator("details", { has: page.locator("summary", { hasText: route }) });
      await item.locator("summary", { hasText: needs }).click();
      const { stdout } = await promisify(execFile)("sh", ["-c", await item.locator("pre").innerText()], { cwd, env });
      expect(JSON.parse(stdout)).toHaveProperty(field);
    }
    expect(await page.locator("main").innerText()).not.toContain("`");
    await inspect(page, "api");
    const policy = (await system.get("/")).headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(policy).not.toContain("unsafe");
  });

  test("the status says so when the gateway or the database hangs", async () => {
    const { system, open } = world();
    const page = await open("#/status");
    expect(await banner(page, "clear")).toContain("Everything is running");
    await inspect(page, "status");
    async function whileFrozen(pid, look) {
      signalTree(pid, "SIGSTOP");
      await look().finally(() => signalTree(pid, "SIGCONT"));
      await heading(page, "Everything is running");
    }
    await whileFrozen(system.services.find(({ name }) => name === "gateway").process.pid, async () => {
      expect(await banner(page, "unchecked")).toContain("The service does not answer");
      expect(await page.locator(".clear").count()).toBe(0);
    });
    await whileFrozen(system.stores.postgres.pid, async () => {
      await heading(page, "Degraded");
      expect(await page.locator(".facts").innerText()).toMatch(/Advisories\s+Not known/);
    });
  });
}
