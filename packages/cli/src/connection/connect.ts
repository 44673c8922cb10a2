import type { Agent } from "node:http";
import { CupelApiError, CupelClient } from "@cupel/client/client";
import type { ClientOptions } from "@cupel/client/transport";
import { dataDir, readIfPresent } from "@cupel/runtime/data-dir";
import { configuredUrl, operatorKeyFile, runningInstance } from "../instance.ts";
import { say } from "../terminal.ts";
import { type LocalInstance, useLocalInstance } from "./local-instance.ts";

export async function proxyAgent(address: string): Promise<Agent | undefined> {
  const url = new URL(address);
  const isLoopback = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  if (isLoopback || !Object.keys(process.env).some((name) => /^(?:https?|all)_proxy$/i.test(name))) return undefined;
  const proxy = (await import("proxy-from-env")).getProxyForUrl(address);
  if (!proxy) return undefined;
  return url.protocol === "https:"
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy);
}

function onRetry(error: CupelApiError, waitMs: number): void {
  if (waitMs < 2000) return;
  say(`${error.status === 429 ? "Rate limited." : error.message} Trying again in ${Math.ceil(waitMs / 1000)} s.`);
}

/** The way to the service. Nothing is started until a command first asks for the client. */
export class Connection {
  private opened: Promise<ClientOptions> | undefined;
  private local: Promise<LocalInstance> | undefined;

  async client(): Promise<CupelClient> {
    return new CupelClient(await this.options());
  }

  options(): Promise<ClientOptions> {
    this.opened ??= this.open();
    return this.opened;
  }

  async close(): Promise<void> {
    await (await this.local?.catch(() => undefined))?.release();
  }

  private async open(): Promise<ClientOptions> {
    const dir = dataDir(process.env);
    const ownKey = process.env.CUPEL_API_KEY?.trim() || undefined;
    if (ownKey && !/^[!-~]+$/.test(ownKey)) throw new Error("CUPEL_API_KEY holds characters that no key has.");
    const operatorKey = (): string | undefined => readIfPresent(operatorKeyFile(dir))?.trim();
    const remote = configuredUrl();
    if (remote) {
      const apiKey = ownKey ?? (runningInstance(dir)?.url === remote ? operatorKey() : undefined);
      return { url: remote, apiKey, onRetry, agent: await proxyAgent(remote) };
    }
    this.local = useLocalInstance(dir);
    const { url } = await this.local;
    return { url, apiKey: ownKey ?? operatorKey(), onRetry };
  }
}

/** The cause of a failure, and what to do about it. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof CupelApiError)) return message;
  if (error.code === "api_key_required" || error.code === "payment_required") {
    return 'This needs a key. Set CUPEL_API_KEY; `curl -X POST "$CUPEL_URL/v1/trial"` gives a free one.';
  }
  if (error.code === "invalid_api_key") {
    return process.env.CUPEL_API_KEY
      ? "The service does not know the key in CUPEL_API_KEY, or has revoked it. Set another."
      : "The operator's key has been revoked. Set CUPEL_API_KEY to one from `cupel keys create --unmetered`.";
  }
  if (error.code !== "unreachable" && error.code !== "invalid_reply") return message;
  return process.env.CUPEL_URL
    ? `${message} Check CUPEL_URL, or unset it to use the local instance.`
    : `${message} See the output of \`cupel up\`, or run the command again.`;
}

/** Whether a refusal is about one target, so that the others are still worth trying. */
export const concernsOneTarget = (error: unknown): boolean =>
  !(error instanceof CupelApiError) ||
  !(error.status === 0 || error.status === 401 || ["payment_required", "invalid_reply"].includes(error.code));
