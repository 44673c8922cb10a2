// Taking a result away: as a file, or as a link that needs no key.
import type { ShareLink } from "@cupel/contract";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { useTask } from "../hooks.ts";
import { type Children, Copy } from "./basics.tsx";
import { Problem } from "./outcome.tsx";

function download(name: string, content: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface KeepingProps extends Children {
  name: string;
  content: unknown;
  /** The result's route and its key. Only its owner can share it. */
  owner?: { path: string; key: string };
}

export function Keeping({ name, content, owner, children }: KeepingProps): VNode {
  const link = useTask<ShareLink>();
  const change = (method: "POST" | "DELETE") => () =>
    link.run(() => api(`${owner?.path}/share`, { method, key: owner?.key }));
  const url = link.value?.url;
  return (
    <div class="stack">
      <div class="row">
        <button type="button" onClick={() => download(name, content)}>
          Download
        </button>
        {children}
        {owner && !url && (
          <button type="button" disabled={link.busy} onClick={change("POST")}>
            Make a share link
          </button>
        )}
        {url && <Copy text={url} label="Copy the link" />}
        {owner && (
          <button type="button" disabled={link.busy} onClick={change("DELETE")}>
            Stop sharing
          </button>
        )}
      </div>
      <div aria-live="polite">
        {url && (
          <p class="quiet">
            Anyone can read it, evidence included, at <code>{url}</code>. This replaces any earlier link.
          </p>
        )}
        {url === null && <p class="quiet">No link leads to it now.</p>}
        {link.error && <Problem error={link.error} title="The link was not changed" onRetry={link.retry} />}
      </div>
    </div>
  );
}
