import type { BundleName, Checkout, Claim, Usage, WaysToPay } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { number } from "../format.ts";
import { type Task, useLoad, useTask } from "../hooks.ts";
import { Banner, Card, Copy, Facts, Outcome, Page, Problem } from "../parts/basics.tsx";
import { KeyForm } from "../parts/needs-key.tsx";
import { Lines } from "../parts/report.tsx";
import { apiKey, pendingClaim, useRemembered } from "../session.ts";

/** Collects a card purchase when the buyer comes back from Stripe. */
function Purchase({ secret, onPaid }: { secret: string; onPaid(): void }): VNode {
  async function collect(): Promise<Claim> {
    const claim = await api<Claim>("v1/credits/claim", { body: { claim_secret: secret } });
    if (claim.api_key) apiKey.set(claim.api_key);
    if (claim.status !== "pending") pendingClaim.set("");
    if (claim.status === "paid") onPaid();
    return claim;
  }
  const task = useLoad(collect, [secret], ({ value }) => value?.status === "pending" && 3000);
  return (
    <Outcome task={task} doing="Asking about your payment" failed="Your payment could not be confirmed yet">
      {({ status, api_key: key }) =>
        status === "paid" ? (
          <Banner tone="clear" title="Thank you: your credits are ready">
            {key && (
              <p>
                Save your key now, since the service cannot show it again: <code>{key}</code>
              </p>
            )}
          </Banner>
        ) : (
          <Banner tone="low" title={status === "pending" ? "Your payment has not arrived" : "That checkout expired"}>
            <p>
              {status === "pending"
                ? "If you paid, the credits will show here shortly. If you did not, nothing is charged."
                : "Nothing was charged."}
            </p>
          </Banner>
        )
      }
    </Outcome>
  );
}

function Balance({ secret, usage }: { secret: string; usage: Task<Usage | null> }): VNode {
  const forget = (): unknown => confirm("The service cannot show this key again. Forget it?") && apiKey.set("");
  return (
    <Card title="Your key">
      <Outcome task={usage} doing="Reading the balance" failed="The balance could not be read">
        {(balance) =>
          balance && (
            <Facts
              facts={{
                Balance: <b>{balance.credits === null ? "Unmetered" : plural(balance.credits, "credit")}</b>,
                "Free today": balance.kind === "trial" && `${balance.daily_credits}, refilled at 00:00 UTC`,
                "Never expire": balance.paid_credits > 0 && number(balance.paid_credits),
                Key: <code>{secret.slice(0, 12)}…</code>,
              }}
            />
          )
        }
      </Outcome>
      <div class="row">
        <Copy text={secret} label="Copy the key" />
        <button type="button" onClick={forget}>
          Forget it
        </button>
        <span class="quiet">It is kept in this browser only.</span>
      </div>
    </Card>
  );
}

function Bundles({ bundles, cards, x402, ways }: WaysToPay): VNode {
  const checkout = useTask<void>();
  async function buy(bundle: BundleName): Promise<void> {
    const { url, claim_secret } = await api<Checkout>("v1/credits/checkout", { body: { bundle } });
    pendingClaim.set(claim_secret);
    location.assign(url);
  }
  if (!cards.enabled && !x402.enabled)
    return <p class="quiet">This service sells no credits. Its operator hands out keys.</p>;
  return (
    <Card title="Credits">
      <p>One credit is one verdict. Bought credits never expire and have no daily cap.</p>
      <div class="tiles">
        {bundles.map(({ name, credits, price_usd }) => (
          <div class="tile">
            <span class="quiet">{name}</span>
            <b>${price_usd}</b>
            <span>{plural(credits, "scan")}</span>
            {cards.enabled && (
              <button
                type="button"
                class="primary"
                disabled={checkout.busy}
                onClick={() => checkout.run(() => buy(name))}
              >
                Buy {name}
              </button>
            )}
          </div>
        ))}
      </div>
      {checkout.error && <Problem error={checkout.error} title="The checkout did not start" />}
      {x402.enabled && (
        <Lines lines={ways.filter(({ method }) => method.startsWith("x402")).map(({ detail }) => detail)} />
      )}
    </Card>
  );
}

export function AccountView(): VNode {
  const secret = useRemembered(apiKey);
  const [claim] = useState(pendingClaim.value);
  const [paid, setPaid] = useState(false);
  const usage = useLoad(async () => (secret ? api<Usage>("v1/usage") : null), [secret, paid]);
  const ways = useLoad(() => api<WaysToPay>("v1/credits"), []);
  return (
    <Page title="Key and credits">
      {claim && <Purchase secret={claim} onPaid={() => setPaid(true)} />}
      {secret ? <Balance secret={secret} usage={usage} /> : <KeyForm />}
      <Outcome task={ways} doing="Loading the prices" failed="The prices could not be loaded">
        {(offer) => <Bundles {...offer} />}
      </Outcome>
    </Page>
  );
}
