import { plural } from "@cupel/contract/text";

export const number = (n: number): string => n.toLocaleString("en");

export const words = (name: string): string => name.replace(/[_-]/g, " ");

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function ago(time: string | null | undefined): string {
  if (!time) return "never";
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${plural(Math.floor(seconds / unit[1]), unit[0])} ago` : "just now";
}

export const attestationLink = (subject: string): string => `#/attestation/${encodeURIComponent(subject)}`;

export const scanLink = (type: string, ref: string): string => `#/scan/${encodeURIComponent(`${type}:${ref}`)}`;
