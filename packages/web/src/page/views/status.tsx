import type { Health } from "@cupel/contract";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { ago, number } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { Banner, Card, Facts, Outcome, Page, Table } from "../parts/basics.tsx";
import { Lines } from "../parts/report.tsx";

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
          Advisories: number(corpus.advisories),
          Indicators: number(corpus.indicators),
          "Last sync": ago(corpus.synced_at),
          "Newest advisory": corpus.newest_advisory_at && ago(corpus.newest_advisory_at),
          "Scans in 24 hours": usage.scans_24h !== null && number(usage.scans_24h),
          "Reply time": `${latency.p50} ms median, ${latency.p95} ms at the 95th percentile`,
          Version: version,
        }}
      />
    </Card>
    <Card title="Queues">
      <Table label="Queues" head={["Queue", "Waiting", "In progress", "Longest wait"]}>
        {Object.entries(queues).map(([name, { waiting, active, oldest_seconds: seconds }]) => (
          <tr>
            <td>{name}</td>
            <td>{number(waiting)}</td>
            <td>{number(active)}</td>
            <td>{seconds.toFixed(1)} s</td>
          </tr>
        ))}
      </Table>
    </Card>
  </>
);

export function StatusView(): VNode {
  const task = useLoad(
    () => api<Health>("v1/health"),
    [],
    () => 5000,
  );
  return (
    <Page title="Status">
      <Outcome task={task} doing="Asking" failed="The service does not answer">
        {(health) => !task.error && <State {...health} />}
      </Outcome>
    </Page>
  );
}
