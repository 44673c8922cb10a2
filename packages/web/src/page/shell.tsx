import type { Usage } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "./api.ts";
import { useTask } from "./hooks.ts";
import { Page } from "./parts/basics.tsx";
import { useRemembered } from "./remembered.ts";
import { apiKey, lastSpend, theme } from "./session.ts";
import { AccountView } from "./views/account.tsx";
import { AttestationView } from "./views/attestation.tsx";
import { AuditView, SharedAuditView } from "./views/audit.tsx";
import { CompareView } from "./views/compare.tsx";
import { ExposureView } from "./views/exposure.tsx";
import { GateView } from "./views/gate.tsx";
import { HistoryView } from "./views/history.tsx";
import { LockfileView } from "./views/lockfile.tsx";
import { ReferenceView } from "./views/reference.tsx";
import { ReportView, SharedReportView } from "./views/report.tsx";
import { RulesView } from "./views/rules.tsx";
import { ScanView } from "./views/scan.tsx";
import { StatusView } from "./views/status.tsx";
import { VerifyView } from "./views/verify.tsx";

interface Place {
  path: string;
  title: string;
  View: FunctionComponent<{ argument: string }>;
  /** The tab that stands for it, when it has none of its own. */
  under?: string;
}

const PLACES: Place[] = [
  { path: "", title: "Lockfile", View: LockfileView },
  { path: "scan", title: "Scan", View: ScanView },
  { path: "compare", title: "Compare", View: CompareView },
  { path: "history", title: "History", View: HistoryView },
  { path: "gate", title: "Gate", View: GateView },
  { path: "exposure", title: "Exposure", View: ExposureView },
  { path: "verify", title: "Verify", View: VerifyView },
  { path: "rules", title: "Rules", View: RulesView },
  { path: "api", title: "API", View: ReferenceView },
  { path: "status", title: "Status", View: StatusView },
  { path: "audit", title: "Deep audit", View: AuditView, under: "history" },
  { path: "report", title: "Report", View: ReportView, under: "history" },
  { path: "shared-report", title: "A shared report", View: SharedReportView, under: "shared" },
  { path: "shared-audit", title: "A shared audit", View: SharedAuditView, under: "shared" },
  { path: "attestation", title: "Attestation", View: AttestationView, under: "verify" },
  { path: "account", title: "Key and credits", View: AccountView, under: "account" },
];

const NOWHERE: Place = {
  path: "?",
  title: "Not found",
  View: () => <Page title="There is no such page" lead="The link may have been cut short." />,
};

function locate(hash: string): { place: Place; argument: string } {
  const [, path = "", rest = ""] = /^#\/([^/?]*)\/?([^?]*)/.exec(hash) ?? [];
  try {
    return { place: PLACES.find((known) => known.path === path) ?? NOWHERE, argument: decodeURIComponent(rest) };
  } catch {
    return { place: NOWHERE, argument: "" };
  }
}

function KeyChip(): VNode {
  const [key, spent] = [useRemembered(apiKey), useRemembered(lastSpend)];
  const { value: usage, error, run } = useTask<Usage>();
  useEffect(() => void (key && run(() => api("v1/usage"), true)), [key, spent]);
  const balance = error ? undefined : usage && (usage.credits === null ? "Unmetered" : plural(usage.credits, "credit"));
  return (
    <a class="chip" href="#/account">
      {key ? (balance ?? "Your key") : "Get a key"}
    </a>
  );
}

function ThemeSwitch(): VNode {
  const chosen = useRemembered(theme);
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useEffect(() => void Object.assign(document.documentElement.dataset, { theme: chosen }), [chosen]);
  return (
    <button
      type="button"
      class="chip"
      aria-label={`Switch to the ${dark ? "light" : "dark"} theme`}
      onClick={() => theme.set(dark ? "light" : "dark")}
    >
      ◐
    </button>
  );
}

export function Shell(): VNode {
  const [hash, setHash] = useState(location.hash);
  const main = useRef<HTMLElement>(null);
  const { place, argument } = locate(hash);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    });
  }, []);
  useEffect(() => void Object.assign(document, { title: `${place.title} · Cupel` }), [place]);
  return (
    <>
      <header>
        <a class="brand" href="#/">
          <img src="assets/icon.svg" alt="" width="26" height="26" /> Cupel
        </a>
        <nav aria-label="Main">
          {PLACES.filter(({ under }) => under === undefined).map(({ path, title }) => (
            <a href={`#/${path}`} aria-current={path === (place.under ?? place.path) ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <KeyChip />
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1} class="stack">
        <place.View key={hash} argument={argument} />
      </main>
      <footer>
        Advisories come from the OpenSSF and the GitHub Advisory Database, through OSV. “Clear” means that nothing was
        found, not that something is safe.
      </footer>
    </>
  );
}
