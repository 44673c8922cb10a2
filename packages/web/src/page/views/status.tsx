import type { Health } from "@cupel/contract";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { ago, number } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { Banner, Card, Facts, Lines, Page } from "../parts/basics.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Table } from "../parts/table.tsx";

/** The service answers within 5 seconds even when a store is frozen. */
const WAIT_SECONDS = 6;

/** A database that does not answer gives zeros too. */
const known = ({ ready, advisories }: Health["corpus"], fact: string): string =>
  ready || advisories > 0 ? fact : "Not known";

const State = ({ problems, corpus, workers, queues, latency_ms: latency, usage, version }: Health): VNode => (
  <>
    {problems.length === 0 ? (
      <Banner tone="clear" title="Everything is running" />
    ) : (
      <Banner tone="medium" title="Degraded">
        <Lines lines={problems} />
      </Banner>
    )}
    <div class="tiles">
      {Object.entries(workers).map(([stage, running]) => (
        <div class="tile">
          <b>{running}</b>
          <span class="quiet">{running === 1 ? stage : `${stage}s`}</span>
        </div>
      ))}
    </div>
    <Card title="Advisories and traffic">
      <Facts
        facts={{
          Advisories: known(corpus, number(corpus.advisories)),
          Indicators: known(corpus, number(corpus.indicators)),
          "Last sync": known(corpus, ago(corpus.synced_at)),
          "Newest advisory": corpus.newest_advisory_at && ago(corpus.newest_advisory_at),
          "Scans in 24 hours": usage.scans_24h !== null && number(usage.scans_24h),
          "Reply time": `${latency.p50} ms median, ${latency.p95} ms at the 95th percentile`,
          Version: version,
        }}
      />
    </Card>
    <Card title="Queues">
      <Table
        label="Queues"
        columns={["Queue", "Waiting", "In progress", "Longest wait"].map((name) => ({ name }))}
        rows={Object.entries(queues).map(([name, { waiting, active, oldest_seconds: seconds }]) => ({
          cells: [name, number(waiting), number(active), `${seconds.toFixed(1)} s`],
        }))}
      />
    </Card>
  </>
);

export function StatusView(): VNode {
  const task = useLoad(
    () => api<Health>("v1/health", { waitSeconds: WAIT_SECONDS }),
    [],
    () => 3000,
  );
  return (
    <Page title="Status">
      <Outcome task={task} doing="Asking" failed="The service does not answer">
        {(health) => <State {...health} />}
      </Outcome>
    </Page>
  );
}
