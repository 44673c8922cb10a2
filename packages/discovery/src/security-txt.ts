import { isIP } from "node:net";

const DAY_MS = 86_400_000;
const VALID_DAYS = 180;

/** RFC 9116 wants a URI, while an operator may well write an address, or a name and an address. */
function contactUri(contact: string): string | undefined {
  const words = contact.split(/[\s<>,]+/);
  const uri = words.find((word) => /^(https|mailto|tel):./i.test(word));
  const mailbox = words.find((word) => /^[^@:]+@[^@]+$/.test(word));
  return uri ?? (mailbox && `mailto:${mailbox}`);
}

/** The mailbox that RFC 2142 sets aside for this. */
function customaryContact(baseUrl: string): string {
  const { hostname } = new URL(baseUrl);
  return `mailto:security@${isIP(hostname) || hostname.startsWith("[") ? "localhost" : hostname}`;
}

export function securityTxt({ baseUrl, contact }: { baseUrl: string; contact?: string }, now = Date.now()): string {
  const given = contact && contactUri(contact);
  const expires = new Date((Math.floor(now / DAY_MS) + VALID_DAYS) * DAY_MS);
  const lines = [
    !given && "# CUPEL_CONTACT names no address, so this is the customary one. It may not be read.",
    `Contact: ${given || customaryContact(baseUrl)}`,
    `Expires: ${expires.toISOString()}`,
    baseUrl.startsWith("https:") && `Canonical: ${baseUrl}/.well-known/security.txt`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
