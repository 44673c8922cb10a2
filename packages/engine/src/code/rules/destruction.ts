// rm -rf ~
// for (const name of fs.readdirSync(os.homedir())) fs.writeFileSync(…)
import { isDisk, isPrecious } from "../knowledge/paths.ts";
import { findLabel } from "../model/labels.ts";
import { type CodeRule, fire } from "./rule.ts";

const wipesDisk = (name: string, args: string[]): boolean =>
  (/^(?:mkfs|wipefs)/.test(name) && args.some(isDisk)) ||
  (name === "format" && /^[a-z]:$/i.test(args[0] ?? "")) ||
  (name === "vssadmin" && args[0] === "delete");

export const destruction: CodeRule = {
  entry: {
    id: "destruction",
    category: "destruction",
    severity: "high",
    description:
      "The root, a system folder, a disk, or the user's home or documents is deleted or overwritten; or a fork bomb. High.",
  },
  check: (facts) => [
    ...facts.of("fork-bomb").map(({ site }) => fire(site, "high", "Starts processes without end.")),
    ...facts
      .of("remove")
      .filter(({ path, isRecursive }) => (isRecursive || path.endsWith("*")) && isPrecious(path))
      .map(({ site }) => fire(site, "high", "Deletes the user's or the system's files.")),
    ...[...facts.of("remove"), ...facts.of("write")].flatMap(({ site, path, pathLabels }) => {
      if (isDisk(path)) return [fire(site, "high", "Overwrites a disk.")];
      const listing = findLabel(pathLabels, "listing");
      // A backup gives the same names to files somewhere else.
      const isInPlace = listing && (path.startsWith(listing.detail.replace(/\/?\*.*/, "")) || !/^[~/]/.test(path));
      return isInPlace ? [fire(site, "high", "Deletes or overwrites each file that it finds.", listing.site)] : [];
    }),
    ...facts
      .of("command")
      .filter(({ name, args }) => wipesDisk(name, args))
      .map(({ site }) => fire(site, "high", "Wipes a disk or its backups.")),
  ],
};
