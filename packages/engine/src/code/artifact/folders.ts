// What a path says of a file's part in its package.
import type { Member } from "@cupel/contract";

const ASIDE =
  /(?:^|\/)(?:tests?|__tests__|spec|e2e|fixtures?|__fixtures__|examples?|demos?|samples?|docs?|bench(?:marks?)?)\/|(?:^|\/)(?:test_[^/]*|tests?\.\w+)$|[._-](?:test|spec)\.\w+$/i;
const PATTERN =
  /(?:^|\/)(?:[\w.-]*templates?|blueprints|scaffolds?|test_?data|\.history)\/|[._-](?:template|tmpl|tpl|d|flow)\.\w+$/i;

/** Tests, examples and documents. */
export const isAsidePath = (path: string): boolean => ASIDE.test(path);

export const isAside = ({ path, root }: Member): boolean => ASIDE.test(path.slice(root.length));

/** Files that are not meant to run as they stand, type declarations among them. */
export const isFixtureOrTemplate = ({ path }: Member): boolean => ASIDE.test(path) || PATTERN.test(path);

export const isInstalledPackage = (folder: string): boolean =>
  /(?:^|\/)node_modules\/(?:@[^/]+\/)?[^/]+\/$/.test(folder);
