import type { Profile, ScanReport, ToolFields } from "@cupel/contract";

export type { ToolFields };

export interface ComparedScan {
  report: ScanReport;
  profile: Profile;
  toolFields?: ToolFields;
}
