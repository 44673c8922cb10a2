import { dollars, listPayments, type Payment, reissuePaidKey, resolvePayment } from "@cupel/payments/operator";
import { SetupError } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { table } from "../table.ts";

function note({ state, delivered, newKey, checkAt, reason, reversedCredits }: Payment): string {
  const notes = [reason];
  if (state === "pending" || state === "unknown") notes.push(checkAt ? "being checked" : "needs you");
  if (state === "settled" && !delivered) notes.push(`${newKey ? "key" : "report"} not delivered`);
  if (reversedCredits > 0) notes.push(`${reversedCredits} credits refunded`);
  return notes.filter(Boolean).join("; ");
}

const HEADING = [
  "ID",
  "CREATED",
  "METHOD",
  "ITEM",
  "PRICE",
  "STATE",
  "KEY",
  "PAYER",
  "NONCE OR SESSION",
  "TRANSACTION",
  "NOTE",
];

const describe = (payment: Payment): string[] => [
  payment.id,
  `${payment.createdAt.toISOString().slice(0, 19)}Z`,
  payment.method,
  payment.item,
  dollars(payment.cents),
  payment.state,
  payment.keyId ?? "-",
  payment.payer ?? "-",
  payment.reference.split(":").at(-1) ?? "-",
  payment.transaction ?? "-",
  note(payment),
];

export async function list(options: { all?: boolean; limit: number }): Promise<void> {
  const payments = await withDatabase((db) => listPayments(db, options));
  if (payments.length === 0) console.log(options.all ? "There are no payments." : "No payment needs attention.");
  else console.log(table([HEADING, ...payments.map(describe)]));
  if (payments.length === options.limit) console.error("There may be older ones. Raise --limit to see them.");
}

export async function resolve(
  id: string,
  options: { settled?: boolean; refused?: boolean; transaction?: string },
): Promise<void> {
  if (!options.settled && !options.refused) throw new SetupError("Give either --settled or --refused.");
  const { state, credits, keyId } = await withDatabase((db) =>
    resolvePayment(db, id, options.settled ? "settled" : "refused", options.transaction),
  );
  const granted = state === "settled" && credits > 0 ? ` Its ${credits} credits went to ${keyId}.` : "";
  console.log(`${id} is ${state}.${granted}`);
}

export async function reissue(id: string): Promise<void> {
  const secret = await withDatabase((db) => reissuePaidKey(db, id));
  console.error("The key is shown this once, and any earlier copy of it no longer works:");
  console.log(secret);
}
