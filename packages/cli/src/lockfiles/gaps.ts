import type { Gap } from "@cupel/policy";
import { shownPath } from "../files/paths.ts";

export const fileGap = (path: string, reason: string): Gap => ({
  subject: shownPath(path),
  location: { file: path },
  reason,
});
