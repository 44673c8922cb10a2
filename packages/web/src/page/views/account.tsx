import type { BundleName, Checkout, Claim, Usage, WaysToPay } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { day, number } from "../format.ts";
import { useLoad, useTask } from "../hooks.ts";
import { auditLink } from "../links.ts";
import { Banner, Card, Copy, Facts, Lines, Page, Quoted } from "../parts/basics.tsx";
import { EnterKey, KeyForm } from "../parts/needs-key.tsx";
import { Outcome, Problem } from "../parts/outcome.tsx";
import { useRemembered } from "../remembered.ts";
import { chooseKey, forgetKey, pausedAudit, pendingClaim, shortKey, useKnownKeys } from "../session.ts";

/** Collects a card purchase when the buyer comes back from Stripe. */
function Purchase({ secret, onPaid }: { secret: string; onPaid(): void }): VNode {
  async function collect(): Promise<Claim> {
    const claim = await api<Claim>("v1/credits/claim", { body: { claim_secret: secret } });
    if (claim.api_key) chooseKey(claim.api_key);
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

function Balance({ secret, isInUse, paid }: { secret: string; isInUse: boolean; paid: boolean }): VNode {
  const usage = useLoad(() => api<Usage>("v1/usage", { key: secret }), [secret, paid]);
  const forget = (): unknown =>
    confirm("The service cannot show this key again, and its reports go with it. Forget it?") && forgetKey(secret);
  return (
    <Card title={`${isInUse ? "In use" : "Also kept"}: ${shortKey(secret)}`}>
      <Outcome task={usage} doing="Reading the balance" failed="The balance could not be read">
        {(balance) => (
          <Facts
            facts={{
              Name: balance.name && <Quoted text={balance.name} />,
              Balance: <b>{balance.credits === null ? "Unmetered" : plural(balance.credits, "credit")}</b>,
              "Free today": balance.kind === "trial" && `${balance.daily_credits}, refilled at 00:00 UTC`,
              Verdicts: number(balance.scans),
              Expires: balance.expires_at && day(balance.expires_at),
            }}
          />
        )}
      </Outcome>
      <div class="row">
        {!isInUse && (
          <button type="button" onClick={() => chooseKey(secret)}>
            Use it in this tab
          </button>
        )}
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
    return (
      <p class="quiet">This service sells no credits. Whoever runs it hands out keys, and adds credits to them.</p>
    );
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
  const keys = useKnownKeys();
  const waiting = useRemembered(pausedAudit);
  const [claim] = useState(pendingClaim.value);
  const [paid, setPaid] = useState(false);
  const ways = useLoad(() => api<WaysToPay>("v1/credits"), []);
  return (
    <Page title="Key and credits">
      {claim && <Purchase secret={claim} onPaid={() => setPaid(true)} />}
      {waiting && (
        <a href={auditLink(waiting)} onClick={() => pausedAudit.set("")}>
          Back to your paused audit
        </a>
      )}
      {keys.map((key, index) => (
        <Balance key={key} secret={key} isInUse={index === 0} paid={paid} />
      ))}
      {keys.length === 0 ? (
        <KeyForm title="Get a key" />
      ) : (
        <Card>
          <EnterKey label="Add another key" />
        </Card>
      )}
      <Outcome task={ways} doing="Loading the prices" failed="The prices could not be loaded">
        {(offer) => <Bundles {...offer} />}
      </Outcome>
    </Page>
  );
}
