import { createHmac, randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { type StandIn, send, startStandIn } from "./tls.ts";

export interface StripeSession {
  id: string;
  object: "checkout.session";
  url: string;
  status: "open" | "complete" | "expired";
  payment_status: "unpaid" | "paid";
  payment_intent: string | null;
  amount_total: number;
  client_reference_id: string | null;
  success_url: string;
  cancel_url: string | null;
}

export interface SignedEvent {
  body: string;
  headers: { "stripe-signature": string };
}

export interface StripeStandIn extends StandIn {
  /** The settings that point a gateway at it. */
  env: Record<string, string>;
  /** The live session behind a Checkout URL. Changing it changes what the API says. */
  session(url: string): StripeSession;
  /** The buyer pays. No webhook is sent: the test delivers `event`s in the order that it likes. */
  pay(url: string): StripeSession;
  event(type: string, object: object, signing?: { secret?: string; ageSeconds?: number }): SignedEvent;
}

const randomId = (prefix: string): string => `${prefix}_${randomBytes(12).toString("hex")}`;
const failure = (message: string) => ({ error: { type: "invalid_request_error", message } });

/** Stripe's two Checkout Session routes. Opening a session's URL pays it and leads to its success URL. */
export async function startStripe(): Promise<StripeStandIn> {
  const [secretKey, webhookSecret] = [randomId("sk_test"), randomId("whsec")];
  const sessions = new Map<string, StripeSession>();

  function session(url: string): StripeSession {
    const found = sessions.get(url.split("/").at(-1) ?? "");
    if (!found) throw new Error(`There is no session at ${url}.`);
    return found;
  }

  function pay(url: string): StripeSession {
    const paid = session(url);
    return Object.assign(paid, {
      status: "complete",
      payment_status: "paid",
      payment_intent: paid.payment_intent ?? randomId("pi"),
    });
  }

  function create(form: URLSearchParams): StripeSession | undefined {
    const price = (field: string): string | null => form.get(`line_items[0][price_data]${field}`);
    const amount = Number(price("[unit_amount]")) * Number(form.get("line_items[0][quantity]"));
    const successUrl = form.get("success_url");
    const complete = form.get("mode") === "payment" && price("[currency]") === "usd" && price("[product_data][name]");
    if (!complete || !amount || !successUrl || form.has("payment_method_types[0]")) return undefined;
    const id = randomId("cs_test");
    sessions.set(id, {
      id,
      object: "checkout.session",
      url: `${server.url}/pay/${id}`,
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      amount_total: amount,
      client_reference_id: form.get("client_reference_id"),
      success_url: successUrl,
      cancel_url: form.get("cancel_url"),
    });
    return sessions.get(id);
  }

  const server = await startStandIn(async (request, response, { pathname }) => {
    if (pathname.startsWith("/pay/")) return send(response, 303, "", { location: pay(pathname).success_url });
    if (request.headers.authorization !== `Bearer ${secretKey}`) return send(response, 401, failure("Invalid API key"));
    if (request.method === "POST" && pathname === "/v1/checkout/sessions") {
      const created = create(new URLSearchParams(await text(request)));
      return send(response, created ? 200 : 400, created ?? failure("Missing or unknown parameter"));
    }
    const found = sessions.get(pathname.replace("/v1/checkout/sessions/", ""));
    send(response, found ? 200 : 404, found ?? failure("No such checkout.session"));
  });

  return {
    ...server,
    env: {
      CUPEL_STRIPE_SECRET_KEY: secretKey,
      CUPEL_STRIPE_WEBHOOK_SECRET: webhookSecret,
      CUPEL_STRIPE_API_URL: server.url,
    },
    session,
    pay,
    event(type, object, { secret = webhookSecret, ageSeconds = 0 } = {}) {
      const time = Math.floor(Date.now() / 1000) - ageSeconds;
      // Stripe indents its bodies, so a receiver that re-encodes the JSON fails here as it would there.
      const body = JSON.stringify(
        { id: randomId("evt"), object: "event", created: time, type, data: { object } },
        null,
        2,
      );
      const signature = createHmac("sha256", secret).update(`${time}.${body}`).digest("hex");
      return { body, headers: { "stripe-signature": `t=${time},v1=${signature}` } };
    },
  };
}
