import type { ScanReport } from "@cupel/contract";
import type { Profile } from "../types.ts";

/** Lists rather than objects, because tool names and field paths are hostile and may be `__proto__`. */
export interface ToolFields {
  tools: { name: string; fields: [path: string, digest: string][] }[];
  instructions?: string;
}

export interface ComparedScan {
  report: ScanReport;
  profile: Profile;
  toolFields?: ToolFields;
}
