import type { Format } from "../format.ts";
import { addDirect, addPypi, pinnedVersion, vcsSource } from "../identity/pypi.ts";
import { unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";

export const pipfile: Format<Table> = {
  name: "pipfile",
  claims: (lock) => isTable(lock._meta) && ("pipfile-spec" in lock._meta || isTable(lock.default)),

  read(lock, entries, text) {
    const meta = tableOf(lock._meta);
    if ((meta["pipfile-spec"] ?? 6) !== 6) throw unknownVersion("Pipfile", meta["pipfile-spec"], "version 6");
    const indexes = new Map(listOf(meta.sources).map((source) => [tableOf(source).name, textOf(tableOf(source).url)]));
    const lines = new LineFinder(text);
    // Besides `default` and `develop`, a project may name categories of its own.
    for (const category of Object.keys(lock).filter((key) => key !== "_meta" && key !== "webhook_url")) {
      for (const [name, value] of Object.entries(tableSection(lock, category))) {
        const entry = tableOf(value);
        const line = lines.key(name);
        const [repository] = textsOf([entry.git, entry.hg, entry.svn, entry.bzr]);
        const [direct] = textsOf([repository && vcsSource(repository, textOf(entry.ref)), entry.file, entry.path]);
        const version = pinnedVersion(textOf(entry.version) ?? "");
        if (direct) addDirect(entries, name, direct, line);
        else addPypi(entries, { name, version, line, index: indexes.get(entry.index), hashes: textsOf(entry.hashes) });
      }
    }
    return undefined;
  },
};
