// Checking lockfiles, and auditing them.
import { expect, test } from "vitest";
import { banner, drop, entry, follow, heading, inspect, lockfile, MARKUP, PLAIN, press } from "./world.ts";

const FORKED = entry("forked-parser", { resolved: "git+https://git.example.com/forked-parser.git#0123abc" });
const TREE = lockfile(
  [
    entry("report-kit", { dependencies: { "tint-text": "^1.0.0", "env-helper": "^1.0.0" } }),
    ...["tint-text", "env-helper", "template-run", "fast-addon", "vanished", ...PLAIN].map((name) => entry(name)),
    FORKED,
  ],
  { "report-kit": "^1.0.0" },
);
const SMALL = lockfile(PLAIN.slice(0, 5).map((name) => entry(name)));

export function lockfiles(world) {
  async function startAudit(key, text = SMALL) {
    const page = await world().open("", { key });
    await drop(page, { "package-lock.json": text });
    await press(page, /^Audit/);
    return page;
  }

  test("a dropped lockfile shows its hits and gaps, and its audit each package's evidence, free", async () => {
    const { open, system, registry, creditsOf } = world();
    const key = await system.key({ credits: 35 });
    const page = await open("", { key });
    await inspect(page, "empty");
    await drop(page, { "package-lock.json": TREE });
    expect(await banner(page, "malicious")).toContain("Known malware: 1 package");
    expect(await page.locator(".chain li").allInnerTexts()).toEqual(["your project", "report-kit", "tint-text"]);
    expect(await page.locator("article").innerText()).toMatch(/What to do[\s\S]*report-kit/);
    expect(await page.getByRole("region", { name: "not checked" }).innerText()).toContain("forked-parser");
    await page.getByRole("button", { name: "Audit 36 packages" }).waitFor();
    await inspect(page, "lockfile");

    await system.cupel(["keys", "add-credits", key, "1"]);
    let proceed;
    const held = new Promise((resolve) => (proceed = resolve));
    const end = registry.intercept("/util-5", () => held);
    await page.getByRole("button", { name: "Audit 36 packages" }).dblclick();
    await page.getByRole("progressbar").waitFor();
    await inspect(page, "audit-running");
    end();
    proceed("continue");

    const names = () => page.locator("button.opens").allInnerTexts();
    await page.locator(".cells").waitFor();
    expect((await names()).slice(0, 5)).toEqual(
      ["tint-text", "env-helper", "template-run", "fast-addon", "vanished"].map((name) => `${name}@1.0.0`),
    );
    expect(await page.locator(".cells i").count()).toBe(36);
    await press(page, "env-helper@1.0.0");
    const evidence = () => page.locator(".below").innerText();
    expect(await evidence()).toMatch(/What to do[\s\S]*report-kit[\s\S]*secret-exfiltration[\s\S]*id_rsa/);
    await inspect(page, "audit");
    await follow(page, "secret-exfiltration");
    await heading(page, "Rules");
    await page.goBack();
    expect(await evidence()).toContain("id_rsa");
    expect([await creditsOf(key), (await system.get("/v1/audits", { key })).body.audits.length]).toEqual([1, 1]);

    await press(page, "Not fully checked");
    await expect.poll(names).toEqual(["fast-addon@1.0.0", "vanished@1.0.0"]);
    expect(await page.locator("table").first().innerText()).not.toContain("CUPEL_");
    await press(page, "Not fully checked");
    await page.getByLabel("Filter").fill("util-2");
    await press(page, /^Package/);
    await press(page, /^Package/);
    await expect.poll(async () => (await names()).slice(0, 2)).toEqual(["util-29@1.0.0", "util-28@1.0.0"]);

    await press(page, "Make a share link");
    const shared = await open(await page.locator("code", { hasText: "/shared/" }).innerText());
    await press(shared, "env-helper@1.0.0");
    expect(await shared.locator(".below").innerText()).toContain("id_rsa");
  });

  test("a lockfile is green only when all of it was checked, and only until its text changes", async () => {
    const page = await world().open("");
    await page.getByText("Paste it instead").click();
    const box = page.getByRole("textbox", { name: "Lockfile" });
    const check = async (text) => {
      await box.fill(text);
      expect(await page.locator(".banner").count()).toBe(0);
      await press(page, "Check");
    };
    await check(lockfile([entry("util-1")]));
    expect(await banner(page, "clear")).toMatch(/No known malware in 1 package[\s\S]*pasted text/);
    await check(lockfile([FORKED]));
    expect(await banner(page, "unchecked")).toContain("Nothing was checked");
    await check(lockfile([entry("util-1"), FORKED]));
    expect(await banner(page, "unchecked")).toContain("1 not checked");
    await check(JSON.stringify({ packages: [{ name: MARKUP, version: "^1" }] }));
    expect(await banner(page, "unchecked")).toContain("Not fully checked");
    expect(await page.locator("td").first().innerText()).toBe(MARKUP);
    await inspect(page, "incomplete");
    await check(JSON.stringify({ packages: [{ name: "tint-text", version: "^1" }] }));
    expect(await banner(page, "malicious")).toContain("Known malware: 1 package");
    await check(lockfile([entry("marked-up")]));
    await page.getByText(MARKUP).first().waitFor();
    await check('{"name":"app","dependencies":{"a":"^1"}}');
    expect(await banner(page, "unchecked")).toMatch(/Not checked[\s\S]*package\.json/);
    await check("  ");
    expect(await box.evaluate((input) => input.validationMessage)).toBe("Fill this in first.");
    expect(await page.locator(".banner").count()).toBe(0);
  });

  test("every dropped file is checked, and the worst heads the page", async () => {
    const page = await world().open("");
    await drop(page, { "a.json": SMALL, "b.json": lockfile([entry("tint-text")]), "notes.txt": "{" });
    const overview = await page.locator(".banner").first().innerText();
    expect(overview).toMatch(/3 files: known malware\s+Clear a.json\s+Known malware b.json\s+Not fully checked notes/);
    await inspect(page, "several-files");
  });

  test("a paused audit goes on after credits are bought", async () => {
    const page = await startAudit(await world().system.key({ credits: 2 }));
    expect(await banner(page, "unchecked")).toMatch(/Paused, not finished[\s\S]*2 of 5 packages/);
    await page.getByRole("button", { name: "Buy credits" }).waitFor();
    await inspect(page, "audit-paused");
    await press(page, "Buy credits");
    await press(page, "Buy starter");
    await heading(page, "your credits are ready");
    await follow(page, "Back to your paused audit");
    await press(page, "Resume");
    expect(await banner(page, "clear")).toContain("5 of 5 packages");
  });

  test("another key scans the rest, and neither it nor a second tab loses the first key's audit", async () => {
    const { system, creditsOf } = world();
    const [first, second, third] = await Promise.all([2, 10, 7].map((credits) => system.key({ credits })));
    const page = await startAudit(first);
    await page.getByLabel("another key").fill(` "${second}" `);
    await press(page, "Use this key");
    await press(page, `Scan the rest with ${second.slice(0, 12)}`);
    expect(await banner(page, "clear")).toMatch(/The rest of package-lock.json[\s\S]*3 of 3 packages/);
    expect(await creditsOf(second)).toBe(7);

    const tab = await page.context().newPage();
    await tab.goto(`${system.url}/#/account`);
    await tab.getByLabel("Add another key").fill(third);
    await press(tab, "Use this key");
    await heading(tab, `In use: ${third.slice(0, 12)}`);
    await page.goto(`${system.url}/#/account`);
    await page.reload();
    await heading(page, `In use: ${second.slice(0, 12)}`);
    await follow(page, "History");
    await page.getByRole("link", { name: "The rest of" }).waitFor();
    await follow(page, /^package-lock.json, 5 packages/);
    expect(await banner(page, "unchecked")).toContain("Paused");
  });

  test("a cancelled audit is not headed like a finished one", async () => {
    const end = world().registry.intercept("/never-answers", () => new Promise(() => {}));
    const page = await startAudit(await world().system.key(), lockfile([entry("never-answers")]));
    await press(page, "Cancel");
    expect(await banner(page, "unchecked")).toContain("Cancelled, not finished");
    end();
  });
}
