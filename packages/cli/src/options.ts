import type { FailLevel } from "@cupel/contract/policy";

export const FORMATS = ["text", "json", "sarif", "markdown"] as const;
export type Format = (typeof FORMATS)[number];

export interface ReportFile {
  format: Format;
  path: string;
}

/** The flags that every client command takes. */
export interface CommonOptions {
  format: Format;
  report?: ReportFile[];
  failOn?: FailLevel;
  strict?: boolean;
  policy?: string;
  verbose?: boolean;
  /** These three only where the command has the flag. */
  accept?: boolean;
  exclude?: string[];
  minAge?: number;
}
