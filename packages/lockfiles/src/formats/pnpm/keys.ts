import { sourceKind, splitName } from "../../identity/npm.ts";

/** How one generation of the format spells the key of a package. */
export interface KeyLayout {
  /** Version 9 keeps dependencies apart from packages, under `snapshots`. */
  hasSnapshots: boolean;
  /** The name and the version or source in a key. Undefined for a key that is only a location. */
  parse(key: string): [name: string, version: string] | undefined;
  /** The key that the dependency `name: reference` points to. */
  keyOf(name: string, reference: string): string;
}

/** Drops the peers and the patch hash, which follow in brackets. */
export function withoutSuffix(key: string): string {
  const open = key[key.length - 1] === ")" ? key.indexOf("(", key.indexOf("@", 1)) : -1;
  return open < 0 ? key : key.slice(0, open);
}

const isVersion = (reference: string): boolean => /^\d+\.\d+\.\d+[^/]*$/.test(withoutSuffix(`x@${reference}`).slice(2));

/** `/name/1.0.0_peer@2.0.0`, with a host in front when it is not the default registry's. */
const version5: KeyLayout = {
  hasSnapshots: false,
  parse(key) {
    const [, name, version] = /^[^/:]*\/((?:@[^/]+\/)?[^/]+)\/(\d+\.\d+\.\d+[^/_(]*)(?:[_(].*)?$/.exec(key) ?? [];
    return name && version ? [name, version] : undefined;
  },
  keyOf: (name, reference) => (isVersion(reference) ? `/${name}/${reference}` : reference),
};

/** `/name@1.0.0(peer@2.0.0)`, likewise. */
const version6: KeyLayout = {
  hasSnapshots: false,
  parse(key) {
    const [, name, version] = /^[^/:]*\/((?:@[^/]+\/)?[^/@]+)@(\d[^/(]*)(?:\(.*)?$/.exec(key) ?? [];
    return name && version ? [name, version] : undefined;
  },
  keyOf: (name, reference) => (isVersion(reference) ? `/${name}@${reference}` : reference),
};

/** `name@1.0.0`, `name@registry:1.0.0` or `name@<source>`. */
const version9: KeyLayout = {
  hasSnapshots: true,
  parse(key) {
    const [name, rest] = splitName(withoutSuffix(key[0] === "/" ? key.slice(1) : key));
    if (!rest.includes(":") || sourceKind(rest)) return [name, rest];
    return [name, rest.replace(/^[\w.-]+:(?=\d)/, "")];
  },
  // An alias gives the whole key of its target.
  keyOf: (name, reference) => (/^@?[^@:(]+@/.test(reference) ? reference : `${name}@${reference}`),
};

export function layoutOf(lockfileVersion: string): KeyLayout | undefined {
  if (/^5(?:\.[0-4])?(?:-inlineSpecifiers)?$/.test(lockfileVersion)) return version5;
  if (/^6(?:\.[01])?$/.test(lockfileVersion)) return version6;
  return /^9(?:\.0)?$/.test(lockfileVersion) ? version9 : undefined;
}
