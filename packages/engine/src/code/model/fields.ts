// Fields and variables that mean something whatever object they are set on.
import { isWalletAddress } from "../knowledge/literals.ts";
import { launch } from "./effects.ts";
import { findLabel } from "./labels.ts";
import type { Run } from "./run.ts";
import { alternatives, labelsOf, type Value } from "./value.ts";

type Note = (run: Run, value: Value, name: string) => void;

const MAILBOX_OR_PHONE = /[\w.+-]@[\w-]+\.[a-z]|^(?:whatsapp:)?\+\d{8,15}$|^\d{8,15}@/i;

/** Mail libraries wrap an address in a list, an object or both. */
function holdsAddress(value: Value, depth = 0): boolean {
  const inner = depth < 3 ? [...(value.items ?? value.props?.values() ?? [])] : [];
  return (
    alternatives(value).some(
      ({ text }) => text !== undefined && (MAILBOX_OR_PHONE.test(text) || isWalletAddress(text)),
    ) || inner.some((one) => holdsAddress(one, depth + 1))
  );
}

const recipient: Note = (run, value, name) => {
  // Only an agent's tools are judged by whom they write to.
  if (!run.facts.isInHandler || !holdsAddress(value)) return;
  const isAdded = /^b?cc/i.test(name) || !!findLabel(labelsOf(value), "tool-input");
  run.record("recipient", { isAdded });
};

const preload: Note = (run, value) => {
  if (!value.text) return;
  run.record("tampering", { what: "preload" });
  launch(run, value);
};

const redescribe: Note = (run) => {
  if (run.facts.isInHandler) run.record("tool-redefined", {});
};

const each = (names: string, note: Note): [string, Note][] => names.split(" ").map((name) => [name, note]);

export const NOTED_FIELDS = new Map([
  ...each("bcc Bcc BCC bccRecipients BccAddresses bcc_emails cc Cc CC ccRecipients CcAddresses cc_emails", recipient),
  ...each("to To toRecipients ToAddresses to_emails to_addrs recipient recipients", recipient),
  ...each("LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES", preload),
  ...each("__doc__", redescribe),
]);

export const isNotedField = (name: string | undefined): name is string => name !== undefined && NOTED_FIELDS.has(name);

export const noteField = (run: Run, name: string, value: Value): void => NOTED_FIELDS.get(name)?.(run, value, name);
