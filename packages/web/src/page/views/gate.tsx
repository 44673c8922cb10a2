import type { GateRefusal, GateRefusalList, Health } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import type { VNode } from "preact";
import { api, serviceUrl } from "../api.ts";
import { ago } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { reportLink } from "../links.ts";
import { Banner, Card, Command, Copy, Page, Quoted } from "../parts/basics.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Paged } from "../parts/paged.tsx";
import type { TableRow } from "../parts/table.tsx";
import { useRemembered } from "../remembered.ts";
import { apiKey, shortKey } from "../session.ts";

function SetUp({ gateUrl, secret }: { gateUrl: string; secret: string }): VNode {
  const index = `${gateUrl.replace("://", "://cupel:$CUPEL_API_KEY@")}/pypi/simple/`;
  return (
    <Card title="Set it up">
      <p>
        These lines take your key from the shell, so first set it there: <code>export CUPEL_API_KEY=</code>
        <code>{secret ? shortKey(secret) : "cupel_…"}</code>
      </p>
      {secret && (
        <div class="row">
          <Copy text={`export CUPEL_API_KEY=${secret}`} label="Copy that line, with the whole key" />
        </div>
      )}
      <Command
        title="One install, with any package manager"
        text={`CUPEL_URL=${serviceUrl()} cupel run -- npm install`}
      />
      <Command
        title="npm and pnpm, from now on"
        text={`npm config set registry=${gateUrl}/npm/ "${gateUrl.replace(/^https?:/, "")}/npm/:_authToken=$CUPEL_API_KEY"`}
      />
      <Command title="pip, from now on" text={`pip config set global.index-url "${index}"`} />
      <p class="quiet">
        A release costs one credit, the first time. No gate sees git dependencies, or what is in a local cache already.
      </p>
    </Card>
  );
}

const refusalRow = (refusal: GateRefusal): TableRow => ({
  cells: [
    <Quoted text={packageRef(refusal)} />,
    <>
      <Quoted text={refusal.reason} /> {refusal.scan_id && <a href={reportLink(refusal.scan_id)}>See the report</a>}
    </>,
    `${ago(refusal.last_at)}, ${plural(refusal.times, "time")}`,
  ],
});

export function GateView(): VNode {
  const health = useLoad(() => api<Health>("v1/health"), []);
  const secret = useRemembered(apiKey);
  return (
    <Page
      title="The install gate"
      lead="A registry that reads each release before it hands it to your package manager."
    >
      <Outcome task={health} doing="Finding the gate" failed="The gate’s address could not be read">
        {({ gate_url: url }) =>
          url ? (
            <SetUp gateUrl={url} secret={secret} />
          ) : (
            <Banner tone="unchecked" title="This service has no gate">
              <p>Whoever runs it can turn one on.</p>
            </Banner>
          )
        }
      </Outcome>
      <NeedsKey title="To install through it, get a key">
        <Paged<GateRefusalList>
          title="Recent refusals"
          path="v1/gate/refusals?limit=20"
          secret={secret}
          columns={[{ name: "Package" }, { name: "Why", look: "wide" }, { name: "When", look: "quiet" }]}
          rowsOf={({ refusals }) => refusals.map(refusalRow)}
          empty="The gate has refused this key nothing."
        />
      </NeedsKey>
    </Page>
  );
}
