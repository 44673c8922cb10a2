/** Three numbers exactly, since four are an IP address. */
const VERSION = /(?<![\d.])\d{1,9}\.\d{1,9}\.\d{1,9}(?!\.?\d)/g;

/** A release writes its own number into its code and hooks, which is no change in what they do. */
export const withoutVersions = (text: string): string => text.replace(VERSION, "");
